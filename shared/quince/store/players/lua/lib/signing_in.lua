-- ARGV: player session most_sessions
-- USES: core/timers sessions

-- Start `session`, in place of the one used longest ago if there are too many. Returns the player.
local function sign_in()
  local count, oldest, oldest_use = 0, nil, math.huge
  for session, times in pairs(all_sessions()) do
    local used_at = tonumber(string.match(times, " (%d+)"))
    count = count + 1
    if used_at < oldest_use then oldest, oldest_use = session, used_at end
  end
  call("HSET", key.sessions, arg.session, new_times())
  if count >= tonumber(arg.most_sessions) then end_session(oldest) end
  set_timer("expire", "player:" .. arg.player, now + PLAYER_LIFE_MS + DAY_MS)
  return named(pick(key.player, {"name", "language", "bot", "username"}))
end
