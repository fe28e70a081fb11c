-- Read what a list of channels shows of one, and whether `player` is seated there.
-- KEYS: room seen
-- ARGV: player
if not exists(key.room) then return refuse("not_found") end
return named({
  now = int(now),
  channel = call("HGETALL", key.room),
  player_count = call("HLEN", key.seen),
  seated = has(key.seen, arg.player),
})
