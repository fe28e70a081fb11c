-- Start the `session` of a token with scopes, in place of any that the same request made before.
-- ARGV: maker session name most
-- USES: core/idempotency sessions
-- Refuses with unauthorized, key_reused or too_many_tokens.
-- A new password may have ended the maker's session since it was checked.
if not is_live(arg.maker) then return refuse("unauthorized") end
local before = replay()
if type(before) == "table" then return before end
local count = 0
for _, session in ipairs(call("HKEYS", key.sessions)) do
  if has_scopes(session) and session ~= before then count = count + 1 end
end
if count >= tonumber(arg.most) then return refuse("too_many_tokens", {most = count}) end
add_session(arg.session, arg.name)
remember(arg.session)
if before then end_session(before) end
