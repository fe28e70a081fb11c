-- Keep a code for `life_ms`, as "PLAYER SESSION ENDS_AT". It dies with the session that made it.
-- KEYS: device_code
-- ARGV: player session life_ms
-- Returns when it ends.
local ends_at = now + arg.life_ms
call("SET", key.device_code, arg.player .. " " .. arg.session .. " " .. int(ends_at),
  "PX", arg.life_ms)
return ends_at
