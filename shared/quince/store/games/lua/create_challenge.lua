-- Make a challenge of a finished game, unless it has become one that is still open. The game may
-- be in the archive, so the player's `offers` say what it became.
-- KEYS: player offers challenge challenges challenge_claims
-- ARGV: game challenge fields payer
-- USES: core/outbox players/claims
-- Returns the challenge's id.
if not exists(key.player) then return refuse("unauthorized") end
local before, made_at = string.match(call("HGET", key.offers, arg.game) or "", "(%S+) (%d+)")
if before and now < made_at + GAME_LIFE_MS then return before end
local refusal = check_share(arg.payer)
if refusal then return refusal end

local life = int(GAME_LIFE_MS + (exists(key.archive) and SPARE_LIFE_MS or 0))
fill(key.challenge, arg.fields)
call("HSET", key.challenge, "created_at", int(now))
call("PEXPIRE", key.challenge, life)
call("HSET", key.offers, arg.game, arg.challenge .. " " .. int(now))
call(unpack(exists(key.archive) and {"PERSIST", key.offers} or {"PEXPIRE", key.offers, life}))
call("SADD", key.challenges, arg.challenge)
call("PEXPIRE", key.challenges, life)
claim_as_owner(arg.payer, #arg.fields, "challenge:" .. arg.challenge, key.challenge_claims)
-- It is final once the last game that was begun against it must have ended.
send_to_archive("challenge:" .. arg.challenge, now + GAME_LIFE_MS + UNFINISHED_LIFE_MS + DAY_MS)
return arg.challenge
