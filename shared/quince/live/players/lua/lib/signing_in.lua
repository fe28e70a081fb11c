-- ARGV: player session agent most_sessions
-- USES: core/timers sessions

-- Start `session`, in place of the device used longest ago if there are too many. Returns the player.
local function sign_in()
  local count, oldest, oldest_use = 0, nil, math.huge
  for session, record in pairs(hash(key.sessions)) do
    local created_at, used_at = string.match(record, "(%d+) (%d+)")
    used_at = math.max(tonumber(created_at), tonumber(used_at))
    if not has_scopes(session) then
      count = count + 1
      if used_at < oldest_use then oldest, oldest_use = session, used_at end
    end
  end
  add_session(arg.session, arg.agent)
  if count >= tonumber(arg.most_sessions) then end_session(oldest) end
  call("HDEL", key.player, "unused")
  set_timer("expire", "player:" .. arg.player, now + PLAYER_LIFE_MS + DAY_MS)
  return read_player()
end
