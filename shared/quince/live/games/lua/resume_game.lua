-- Start a paused game's clock again. Resuming a running game changes nothing.
-- ARGV: player
-- USES: game
-- Refuses with game_over.
local round = read_game(arg.player)
if not round then return refuse("not_found") end
if round.state == "open" then return end
if round.state ~= "paused" then return refuse("game_over") end
local paused_at, remaining_ms = unpack(call("HMGET", key.round, "paused_at", "remaining_ms"))
-- Words are timed from the round's start, so the start moves up by the length of the pause.
call("HSET", key.round, "state", "open", "started_at", int(round.started_at + now - paused_at))
if remaining_ms then call("HSET", key.round, "ends_at", int(now + remaining_ms)) end
call("HDEL", key.round, "paused_at", "remaining_ms")
set_game_timer()
