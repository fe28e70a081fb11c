-- Bring a round's deadline forward to now. Words that are on their way still have their grace.
-- USES: channel host
local refusal = check_host()
if refusal then return refusal end
local channel = read_channel()
if channel.phase ~= "playing" or now >= channel.ends_at then return end
call("HSET", key.round, "ends_at", int(now), "stopped_ms", int(now - read_round().started_at))
enter("playing", 0)
settle()
