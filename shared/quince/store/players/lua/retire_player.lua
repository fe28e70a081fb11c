-- Begin to delete a player: their token stops working, so they can leave no new traces.
-- The timer has the scheduler finish the work if the caller dies.
-- With `if_unused`, only a player whose time has run out goes, and their high scores stay.
-- KEYS: player tables
-- ARGV: player if_unused
-- USES: core/timers
-- Returns 1 if there was such a player and 0 if not, or nil if they are to stay.
if arg.if_unused ~= "" then
  if not is_due("expire", "player:" .. arg.player) then return end
  if exists(key.player) then call("DEL", key.tables) end
end
set_timer("expire", "player:" .. arg.player, now + 10 * REQUEUE_MS)
return call("DEL", key.player)
