-- Start a session, if `password_hash`, which the caller has checked, is still the account's.
-- ARGV: password_hash
-- USES: signing_in
-- Returns the player. Refuses with wrong_password.
if call("HGET", key.player, "password_hash") ~= arg.password_hash then
  return refuse("wrong_password")
end
return sign_in()
