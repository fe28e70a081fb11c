-- Check a token and count the request. Note the session's use (at most once an hour), and put off
-- the player's expiry (at most once a day). If Redis refuses either, the request goes on.
-- KEYS: player_rate crowd_rate
-- ARGV: player session player_rate crowd_rate
-- USES: core/timers rates sessions
-- Returns the player, or nil for a wrong token. Refuses with rate_limited.
local record = call("HGET", key.sessions, arg.session)
if not record then return end
local refusal = spend({{key.player_rate, arg.player_rate}, {key.crowd_rate, arg.crowd_rate}})
if refusal then return refusal end

local created_at, used_at, agent = string.match(record, "(%d+) (%d+) (.*)")
if math.abs(now - used_at) >= DAY_MS / 24 then
  redis.pcall("HSET", key.sessions, arg.session, created_at .. " " .. int(now) .. " " .. agent)
  redis.pcall("HDEL", key.player, "unused")
end
local timer = "expire:player:" .. arg.player
if tonumber(call("ZSCORE", key.timers, timer)) < now + PLAYER_LIFE_MS then
  redis.pcall("ZADD", key.timers, int(now + PLAYER_LIFE_MS + DAY_MS), timer)
end
return read_player()
