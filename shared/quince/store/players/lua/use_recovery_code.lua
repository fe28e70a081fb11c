-- Trade a recovery code for a new password, a new code and the account's only session.
-- ARGV: used_hash password_hash recovery_hash
-- USES: signing_in
-- Returns the player. Refuses with wrong_recovery_code.
if call("HGET", key.player, "recovery_hash") ~= arg.used_hash then
  return refuse("wrong_recovery_code")
end
call("HSET", key.player, "password_hash", arg.password_hash, "recovery_hash", arg.recovery_hash)
end_sessions_but(nil)
return sign_in()
