-- Report that a process is alive, and forget those that have fallen silent.
-- KEYS: beats
-- ARGV: process life_ms
-- USES: core/full
even_if_full()
call("ZADD", key.beats, int(now + arg.life_ms), arg.process)
call("ZREMRANGEBYSCORE", key.beats, "-inf", int(now))
