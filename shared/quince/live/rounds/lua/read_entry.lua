-- Read what is needed to judge words, for a player who may enter them.
-- USES: entry
local refusal = check_entry()
if refusal then return refusal end
local round = pick(key.round, {"id", "language", "version", "board", "rules"})
if cjson.decode(round.rules).unknown_words == "reject" then
  round.solution = call("HGET", key.round, "solution")
end
return named(round)
