-- Say how much is `free` for quotas, and the `least` that a quota is however little that is.
-- `stated` is the limit of a Redis that does not tell its own, or "".
-- KEYS: space written measurements
-- ARGV: free least stated count
-- USES: core/full
-- Returns up to `count` of the subjects that are due to be measured.
even_if_full()
call("HSET", key.space, "free", arg.free, "least", arg.least, "stated", arg.stated)
call("ZREMRANGEBYSCORE", key.written, "-inf", int(now))
return call("ZRANGEBYSCORE", key.measurements, "-inf", int(now), "LIMIT", 0, arg.count)
