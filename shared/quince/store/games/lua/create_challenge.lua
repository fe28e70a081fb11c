-- Make a challenge of a finished game, unless it has become one already.
-- KEYS: player room challenge challenges
-- ARGV: challenge fields
-- Returns the challenge's id.
if not exists(key.player) then return refuse("unauthorized") end
if not exists(key.room) then return refuse("not_found") end
local before = call("HGET", key.room, "offered_as")
if before then return before end
fill(key.challenge, arg.fields)
call("HSET", key.challenge, "created_at", int(now))
call("PEXPIRE", key.challenge, int(GAME_LIFE_MS))
call("HSET", key.room, "offered_as", arg.challenge)
call("SADD", key.challenges, arg.challenge)
call("PEXPIRE", key.challenges, int(GAME_LIFE_MS))
return arg.challenge
