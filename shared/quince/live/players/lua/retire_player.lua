-- Begin to delete a player: their tokens stop working, so they can leave no new traces.
-- The timer has the scheduler finish the work if the caller dies.
-- With `if_unused`, only a guest whose time has run out goes. Others are only signed out.
-- ARGV: player if_unused
-- USES: core/timers core/full core/outbox core/expiry sessions
-- Returns their name if there was such a player, or nil if they are to stay.
even_if_full()
local subject, name = "player:" .. arg.player, call("HGET", key.player, "name")
if name and arg.if_unused ~= "" then
  if not has_expired(subject, key.player) then return end
  if has(key.player, "username") or call("HGET", key.player, "managed") == "1" then
    end_sessions_but(nil)
    return set_timer("expire", subject, now + PLAYER_LIFE_MS)
  end
end
if name then send_to_archive(arg.if_unused ~= "" and "expired" or "deleted", arg.player) end
set_timer("expire", subject, now + 10 * REQUEUE_MS)
end_sessions_but(nil)
call("DEL", key.player)
return named({name = name})
