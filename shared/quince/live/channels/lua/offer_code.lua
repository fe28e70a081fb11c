-- Have `code` open this channel for the next two hours. `was` is the code that it was seen to have.
-- KEYS: code
-- ARGV: player id code was
-- USES: host
-- Returns the time at which it ends, or nil if another channel has that code, or this one's has changed.
local refusal = check_host(arg.player)
if refusal then return refusal end
if (call("HGET", key.room, "code") or "") ~= arg.was then return end
local holder = call("GET", key.code)
if holder and string.match(holder, "%S+") ~= arg.id then return end
call("SET", key.code, arg.id .. " " .. int(now + CODE_LIFE_MS), "PX", CODE_LIFE_MS)
call("HSET", key.room, "code", arg.code)
return int(now + CODE_LIFE_MS)
