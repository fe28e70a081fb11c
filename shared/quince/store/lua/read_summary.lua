-- Read what a list of channels shows of one, and whether `player` is seated there.
-- KEYS: room seen
-- ARGV: player
if not exists(key.room) then return refuse("not_found") end
return {
  int(now), call("HGETALL", key.room), call("HLEN", key.seen), call("HEXISTS", key.seen, arg.player),
}
