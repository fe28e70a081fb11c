-- Read what a list of channels shows of one, and whether `player` is seated there.
-- KEYS: room seen
-- ARGV: player
-- USES: host
if not exists(key.room) then return refuse("not_found") end
return named({
  now = int(now),
  channel = call("HGETALL", key.room),
  player_count = call("HLEN", key.seen),
  hosting = is_host(arg.player),
  seated = has(key.seen, arg.player),
})
