-- Record a vote on a questionable word, and ask for the round to be scored again.
-- ARGV: player number word accept
-- USES: channel
-- Returns the round's id and the revision whose results will hold this vote.
local channel, round = read_channel(), read_round()
if not channel then return refuse("not_found") end
if tonumber(arg.number) > channel.number then return refuse("not_found", "That round has not started.") end
if tonumber(arg.number) < channel.number or channel.phase ~= "review" or round.state ~= "scored"
  or (channel.ends_at and now >= channel.ends_at) then
  return refuse("voting_closed")
end
if call("SISMEMBER", key.removed, arg.player) == 1 then return refuse("removed") end
if not has(key.roster, arg.player) then
  return refuse("forbidden", "Only those who played this round may vote on its words.")
end
local questionable = call("HGET", key.round, "questionable")
if not string.find(questionable, "\n" .. arg.word .. " ", 1, true) then
  return refuse("not_found", "That word is not one of this round's questionable words.")
end
if string.find(questionable, "\n" .. arg.word .. " " .. arg.player .. "\n", 1, true) then
  return refuse("forbidden", "You cannot vote on your own word.")
end

local ballot = arg.word .. " " .. arg.player
if call("HGET", key.votes, ballot) ~= arg.accept then
  call("HSET", key.votes, ballot, arg.accept)
  round.revision = revise_round()
end
return named({round_id = round.id, revision = round.revision})
