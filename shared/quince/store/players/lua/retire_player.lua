-- Begin to delete a player: their tokens stop working, so they can leave no new traces.
-- The timer has the scheduler finish the work if the caller dies.
-- With `if_unused`, only a guest whose time has run out goes, and their high scores stay. An
-- account is only signed out.
-- KEYS: tables
-- ARGV: player if_unused
-- USES: core/timers core/full sessions usernames
-- Returns 1 if there was such a player and 0 if not, or nil if they are to stay.
even_if_full()
if arg.if_unused ~= "" then
  if not is_due("expire", "player:" .. arg.player) then return end
  if has(key.player, "username") then
    end_sessions_but(nil)
    set_timer("expire", "player:" .. arg.player, now + PLAYER_LIFE_MS)
    return
  end
  if exists(key.player) then call("DEL", key.tables) end
end
set_timer("expire", "player:" .. arg.player, now + 10 * REQUEUE_MS)
free_username()
call("DEL", key.sessions)
return call("DEL", key.player)
