-- Begin to delete a player: their token stops working, so they can leave no new traces.
-- The timer has the scheduler finish the work if the caller dies.
-- KEYS: player
-- ARGV: player
-- USES: timers
-- Returns 1 if there was such a player.
set_timer("expire", "player:" .. arg.player, now + 10 * NUDGE_MS)
return call("DEL", key.player)
