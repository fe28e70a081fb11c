-- Make a player, with one session.
-- KEYS: player_claims
-- ARGV: player name language bot session payer
-- USES: core/timers sessions claims
-- Refuses as check_share does.
local refusal = check_share(arg.payer)
if refusal then return refusal end
call("HSET", key.player, "name", arg.name, "language", arg.language, "bot", arg.bot)
call("HSET", key.sessions, arg.session, new_times())
set_timer("expire", "player:" .. arg.player, now + PLAYER_LIFE_MS + DAY_MS)
claim_as_owner(arg.payer, 0, "player:" .. arg.player, key.player_claims)
