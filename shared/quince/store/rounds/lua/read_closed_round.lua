-- Read what a scorer needs, if results are pending. The words no longer change, and are read apart.
-- KEYS: totals sums
-- USES: round
local round = read_round()
if round.revision == round.scored then return want_job("score", arg.room, false) end
local totals = {}
for _, player in ipairs(call("HKEYS", key.roster)) do
  totals[player] = call("HGET", key.totals, player) or 0
end
local match = cjson.decode(call("HGET", key.round, "match") or "{}").number
return named({
  season = call("HGET", key.sums, 0),
  match = match and call("HGET", key.sums, int(match)),
  round = call("HGETALL", key.round),
  roster = call("HVALS", key.roster),
  totals = named(totals),
  ballots = call("HGETALL", key.votes),
})
