-- Make a player an account, or change theirs. `checked_hash` is of the password that the caller
-- has checked, and "" for a guest.
-- ARGV: player session username spellings checked_hash password_hash recovery_hash end_others
-- USES: core/outbox sessions usernames
-- Refuses with unauthorized, wrong_current_password or username_taken.
if not is_live(arg.session) then return refuse("unauthorized") end
if (call("HGET", key.player, "password_hash") or "") ~= arg.checked_hash then
  return refuse("wrong_current_password")
end
for spelling in string.gmatch(arg.spellings, "%S+") do
  local holder = call("HGET", key.usernames, spelling)
  if holder and holder ~= arg.player then return refuse("username_taken") end
end

call("HSET", key.player, "username", arg.username, "password_hash", arg.password_hash,
  "recovery_hash", arg.recovery_hash)
free_username()
call("HSET", key.player, "spellings", arg.spellings)
for spelling in string.gmatch(arg.spellings, "%S+") do
  call("HSET", key.usernames, spelling, arg.player)
end
if arg.end_others ~= "" then end_sessions_but(arg.session) end
tell_archive("account:" .. arg.player)
