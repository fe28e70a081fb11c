-- Note that SQL has made its commit number `serial`. `confirmed` is a number that SQL has seen here
-- before, or "" if it has never looked. Having less now means that Redis was put back.
-- KEYS: archive
-- ARGV: serial confirmed
-- USES: core/full
even_if_full()
local serial = tonumber(call("HGET", key.archive, "serial") or 0)
local went_back = serial < (tonumber(arg.confirmed) or 0)
if went_back then call("HSET", key.archive, "went_back_at", int(now)) end
if went_back or arg.confirmed == "" then call("HSET", key.archive, "lacks_copies", 1) end
call("HSET", key.archive, "serial", int(math.max(serial, tonumber(arg.serial))))
