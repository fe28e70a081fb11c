-- Check a token, and put off its player's expiry (once a day, to keep reads free of writes).
-- KEYS: player
-- ARGV: player token_hash
-- USES: timers
-- Returns {name, language, bot}. Refuses with unauthorized.
if call("HGET", key.player, "token_hash") ~= arg.token_hash then return refuse("unauthorized") end
local expiry = call("ZSCORE", key.timers, "expire:player:" .. arg.player)
if tonumber(expiry) < now + PLAYER_LIFE_MS then
  set_timer("expire", "player:" .. arg.player, now + PLAYER_LIFE_MS + DAY_MS)
end
return call("HMGET", key.player, "name", "language", "bot")
