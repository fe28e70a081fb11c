-- Take a deleted player out of a channel: their seat, their total and their role as host. A public
-- channel passes to the person who has sat there longest, and a private one to nobody.
-- ARGV: player name
-- USES: channel core/full
-- Emits player_left, and perhaps channel_changed and channel_idle.
local room = pick(key.room, {"name", "host", "private"})
if not room.name then return end
even_if_full()
take_seat(arg.player, "left")
forget_member(arg.player)
call("HDEL", key.round, "removed:" .. arg.player, "cut_short:" .. arg.player)
if room.host == arg.player then
  local new_host = {id = "", since = math.huge}
  for _, json in ipairs(room.private == "" and call("HVALS", key.seats) or {}) do
    local seat = cjson.decode(json)
    if not seat.bot and seat.since < new_host.since then new_host = seat end
  end
  local named_after_them = arg.name ~= "" and string.find(room.name:lower(), arg.name:lower(), 1, true)
  call("HSET", key.room, "host", new_host.id, "name", named_after_them and "Quince" or room.name)
  emit_change(named_after_them and '["name","host"]' or '["host"]')
end
settle()
