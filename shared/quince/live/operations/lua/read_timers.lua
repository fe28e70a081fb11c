-- Read the earliest timers, due or not.
-- KEYS: timers
-- ARGV: horizon_ms count
local horizon = int(now + arg.horizon_ms)
return named({
  now = int(now),
  due = call("ZRANGEBYSCORE", key.timers, "-inf", horizon, "WITHSCORES", "LIMIT", 0, arg.count),
})
