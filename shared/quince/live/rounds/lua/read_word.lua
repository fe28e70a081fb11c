-- Read all that a closed round holds of one word: who entered it, and the ballots on it.
-- KEYS: roster votes
-- ARGV: word
-- USES: words
local finds, ballots = {}, {}
local players = call("HKEYS", key.roster)
for _, player in ipairs(players) do
  finds[#finds + 1] = call("ZRANGEBYLEX", key.words, range_of(player .. " " .. arg.word))[1]
end
players[#players + 1] = "!"
for _, voter in ipairs(players) do
  local ballot = arg.word .. " " .. voter
  ballots[ballot] = call("HGET", key.votes, ballot) or nil
end
return named({finds = finds, ballots = named(ballots)})
