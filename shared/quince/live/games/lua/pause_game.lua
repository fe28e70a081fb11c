-- Stop a game's clock. Pausing a paused game changes nothing.
-- ARGV: player
-- USES: game
-- Refuses with game_over, from the deadline on: the grace is for words alone.
local round = read_game(arg.player)
if not round then return refuse("not_found") end
if round.state == "paused" then return end
if round.state ~= "open" or (round.ends_at and now >= round.ends_at) then
  return refuse("game_over")
end
call("HSET", key.round, "state", "paused", "paused_at", int(now))
if round.ends_at then
  call("HSET", key.round, "remaining_ms", int(round.ends_at - now))
  call("HDEL", key.round, "ends_at")
end
set_game_timer()
