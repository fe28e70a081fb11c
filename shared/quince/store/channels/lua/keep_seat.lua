-- Note that a seated player has been heard from, so that their seat does not lapse.
-- KEYS: room seen leaving
-- ARGV: player
-- USES: core/full
local seen, number = call("HGET", key.seen, arg.player), call("HGET", key.room, "number")
if seen and seen ~= number then
  even_if_full()
  call("HSET", key.seen, arg.player, number)
end
call("ZREM", key.leaving, arg.player)
