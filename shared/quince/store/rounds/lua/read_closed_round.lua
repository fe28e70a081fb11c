-- Read what a scorer needs, if results are pending. The words no longer change, and are read apart.
-- KEYS: totals
-- USES: round
local round = read_round()
if round.revision == round.scored then return want_job("score", arg.room, false) end
local totals = {}
for _, player in ipairs(call("HKEYS", key.roster)) do
  totals[player] = call("HGET", key.totals, player) or 0
end
return named({
  round = call("HGETALL", key.round),
  roster = call("HVALS", key.roster),
  totals = named(totals),
  ballots = call("HGETALL", key.votes),
})
