-- Find the channel that a code opens. Only a wrong guess counts against `rate`, but once that is
-- spent a right one is refused too, or guessing could go on.
-- KEYS: code address_rate
-- ARGV: rate
-- USES: players/rates
local before = call("GET", key.address_rate)
local refusal = spend({{key.address_rate, arg.rate}})
if refusal then return refusal end
local channel, ends_at = string.match(call("GET", key.code) or "", "(%S+) (%d+)")
if not channel or now >= tonumber(ends_at) then return refuse("no_such_code") end
redis.pcall("SET", key.address_rate, before or 0, "XX", "KEEPTTL")
return channel
