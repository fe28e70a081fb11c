-- Have `code` open this channel for the next two hours.
-- KEYS: code
-- ARGV: id code
-- USES: host
-- Returns the time at which it ends, or nil if another channel has that code.
local refusal = check_host()
if refusal then return refusal end
local holder = call("GET", key.code)
if holder and string.match(holder, "%S+") ~= arg.id then return end
call("SET", key.code, arg.id .. " " .. int(now + CODE_LIFE_MS), "PX", CODE_LIFE_MS)
call("HSET", key.room, "code", arg.code)
return int(now + CODE_LIFE_MS)
