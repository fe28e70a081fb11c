-- Note that a seated player has been heard from, so that their seat does not lapse.
-- KEYS: room seen
-- ARGV: player
local seen, number = call("HGET", key.seen, arg.player), call("HGET", key.room, "number")
if seen and seen ~= number then call("HSET", key.seen, arg.player, number) end
