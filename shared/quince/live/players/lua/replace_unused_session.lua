-- Start `session` in place of a guest's only one, whose token has never come with a request.
-- ARGV: session agent
-- USES: sessions
-- Returns the player, or nil if there is no such session.
local records = call("HVALS", key.sessions)
if #records ~= 1 or not string.find(records[1], "^%d+ 0 ") or has(key.player, "username") then return end
end_sessions_but(nil)
add_session(arg.session, arg.agent)
return read_player()
