-- A player's sessions: the digest of each token to "CREATED_AT USED_AT USER_AGENT".
-- A token with scopes has those after its digest, each behind a dot, and its name as USER_AGENT.
-- USED_AT is 0 until the token has come with a request.
-- KEYS: player sessions
-- ARGV: player

local function is_live(session)
  return has(key.sessions, session)
end

local function has_scopes(session)
  return string.find(session, ".", 1, true) ~= nil
end

local function add_session(session, agent)
  call("HSET", key.sessions, session, int(now) .. " 0 " .. agent)
end

local function end_session(session)
  call("HDEL", key.sessions, session)
  call("PUBLISH", WAKE, "player:" .. arg.player) -- Lobbies end its streams.
end

local function end_sessions_but(kept)
  for _, session in ipairs(call("HKEYS", key.sessions)) do
    if session ~= kept then end_session(session) end
  end
end

local function read_player()
  return named(pick(key.player, {"name", "language", "bot", "username", "profile_hidden", "managed",
    "in_groups", "admin", "barred", "invited", "uninvited"}))
end
