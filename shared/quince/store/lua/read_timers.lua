-- Read the earliest timers, due or not.
-- KEYS: timers
-- ARGV: horizon_ms count
return {
  int(now),
  call("ZRANGEBYSCORE", key.timers, "-inf", int(now + arg.horizon_ms), "WITHSCORES", "LIMIT", 0, arg.count),
}
