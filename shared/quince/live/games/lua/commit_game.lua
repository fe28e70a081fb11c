-- Keep a game's results. A second commit does nothing. With no `results` it counts a failed attempt
-- instead, and after too many the game is void.
-- KEYS: running results
-- ARGV: game id revision results points verified_points may_rank
-- USES: game dropping core/outbox
-- Returns 1 if the game is settled by this call.
local round = read_round()
if not awaits(round, arg.id, arg.revision) then return 0 end
if arg.results == "" and not fails_for_good() then return 0 end

mark_scored(round, arg.revision, arg.results == "" and "voided" or "scored")
if arg.results ~= "" then
  call("HSET", key.results, round.number, arg.results)
  call("HSET", key.room, "points", arg.points, "verified_points", arg.verified_points)
  if arg.may_rank == "" then call("HSET", key.room, "ranked", "") end
end
-- A puzzle that ended by being left open was not given up, so its day can be begun again.
if round.ended_at >= abandoned_at() then forget_puzzle(arg.game) end
send_to_archive("game", arg.room)
call("HDEL", key.running, arg.game)
call("HDEL", key.round, "solution")
return 1
