-- Take the seats of those who have left a channel's group, and have its listeners checked again.
-- ARGV: version
-- USES: channel host core/full
-- Emits player_left and channel_changed.
if tonumber(call("HGET", key.room, "members_version") or 0) >= tonumber(arg.version) or not exists(key.room) then
  return
end
even_if_full()
call("HSET", key.room, "members_version", arg.version)
for _, player in ipairs(call("HKEYS", key.seen)) do
  if not role_of(player) then take_seat(player, "left") end
end
if not is_host(call("HGET", key.room, "host")) then call("HSET", key.room, "host", "") end
emit_change('["members"]')
settle()
