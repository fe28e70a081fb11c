-- Put `name` in place of that of a deleted player, whose recording a game is played against.
-- ARGV: player name
-- USES: game
local json = call("HGET", key.roster, arg.player)
if not json then return end
local seat, round = cjson.decode(json), read_round()
even_if_full()
seat.name = arg.name
call("HSET", key.roster, arg.player, cjson.encode(seat))
-- A scorer may be at work with the old name. Its commit must not count.
if round.state == "closed" then call("HSET", key.round, "least_revision", revise_round()) end
