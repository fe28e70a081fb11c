-- Read what a scorer needs, if results are owed. The words no longer change, and are read apart.
-- KEYS: totals
-- USES: round
local round = read_round()
if round.revision == round.scored then return owe("score", arg.room, false) end
local totals = {}
for at, player in ipairs(call("HKEYS", key.roster)) do
  totals[2 * at - 1], totals[2 * at] = player, call("HGET", key.totals, player) or "0"
end
return {call("HGETALL", key.round), call("HVALS", key.roster), totals, call("HGETALL", key.votes)}
