-- Have a channel seem closed to everyone while it keeps all that it holds, or end that. Meanwhile it
-- does not count against the cap of `player`, who made it.
-- KEYS: created listing language_listing
-- ARGV: id player suspended
-- USES: channel core/full
-- Emits player_left, and perhaps channel_idle.
local room = pick(key.room, {"listed_as", "private"})
if not room.listed_as then return refuse("not_found") end
even_if_full()
if arg.suspended == "" then
  call("HDEL", key.room, "suspended")
  if arg.player ~= "" then call("SADD", key.created, arg.id) end
  if room.private == "" then
    call("ZADD", key.listing, 0, room.listed_as)
    call("ZADD", key.language_listing, 0, room.listed_as)
  end
  return
end
call("HSET", key.room, "suspended", 1)
call("HDEL", key.room, "code")
call("ZREM", key.listing, room.listed_as)
call("ZREM", key.language_listing, room.listed_as)
call("SREM", key.created, arg.id)
for _, player in ipairs(call("HKEYS", key.seen)) do take_seat(player, "left") end
stop_round(read_channel()) -- Nobody can play it out, so it must not be rated.
call("PUBLISH", WAKE, arg.room) -- Lobbies end its streams.
settle()
