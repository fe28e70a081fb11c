-- Start a session, unless the password has changed since the caller checked `password_version`.
-- ARGV: password_version
-- USES: signing_in
-- Returns the player. Refuses with wrong_password.
if call("HGET", key.player, "password_version") ~= arg.password_version then
  return refuse("wrong_password")
end
return sign_in()
