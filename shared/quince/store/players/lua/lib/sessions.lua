-- A player's sessions: the digest of each token to "CREATED_AT USED_AT".
-- The first release kept its one token's digest in the player, as `token_hash`. That stays good
-- until its session is ended, and gets its times when it is next used.
-- KEYS: player sessions

local function is_live(session)
  return has(key.sessions, session) or call("HGET", key.player, "token_hash") == session
end

local function new_times()
  return int(now) .. " " .. int(now)
end

local function all_sessions()
  local sessions, first = hash(key.sessions), call("HGET", key.player, "token_hash")
  if first and not sessions[first] then sessions[first] = new_times() end
  return sessions
end

local function end_session(session)
  call("HDEL", key.sessions, session)
  if call("HGET", key.player, "token_hash") == session then
    call("HDEL", key.player, "token_hash")
  end
end

local function end_sessions_but(kept)
  for session in pairs(all_sessions()) do
    if session ~= kept then end_session(session) end
  end
end
