-- Take in an account as SQL has it, unless a later version is here. A password that is new to
-- Redis ends every session but `kept`.
-- ARGV: username version password_version kept
-- USES: core/full sessions
local known = pick(key.player, {"name", "account_version", "password_version"})
if not known.name or tonumber(known.account_version or -1) >= tonumber(arg.version) then return end
even_if_full()
call("HSET", key.player, "username", arg.username, "account_version", arg.version,
  "password_version", arg.password_version)
if arg.password_version ~= (known.password_version or "0") then end_sessions_but(arg.kept) end
