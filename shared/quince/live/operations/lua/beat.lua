-- Report that a process is alive, and forget those that have fallen silent, or were last heard
-- before the clock was set back. Note the latest time, by which `clock.py` finds such a step.
-- KEYS: beats clock
-- ARGV: process life_ms
-- USES: core/full
even_if_full()
call("ZADD", key.beats, int(now + arg.life_ms), arg.process)
call("ZREMRANGEBYSCORE", key.beats, "-inf", int(now))
call("ZREMRANGEBYSCORE", key.beats, "(" .. int(now + arg.life_ms), "+inf")
if now > tonumber(call("GET", key.clock) or 0) then call("SET", key.clock, int(now)) end
