-- Check a token, count the request, and put off the player's expiry (at most once a day).
-- KEYS: player player_rate crowd_rate
-- ARGV: player token_hash player_rate crowd_rate
-- USES: core/timers rates
-- Returns the player, or nil for a wrong token. Refuses with rate_limited.
if call("HGET", key.player, "token_hash") ~= arg.token_hash then return end
local refusal = spend({{key.player_rate, arg.player_rate}, {key.crowd_rate, arg.crowd_rate}})
if refusal then return refusal end

local timer = "expire:player:" .. arg.player
if tonumber(call("ZSCORE", key.timers, timer)) < now + PLAYER_LIFE_MS then
  redis.pcall("ZADD", key.timers, int(now + PLAYER_LIFE_MS + DAY_MS), timer)
end
return named(pick(key.player, {"name", "language", "bot"}))
