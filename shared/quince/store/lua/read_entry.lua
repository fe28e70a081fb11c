-- Read what is needed to judge words, for a player who may enter them.
-- USES: entry
local refusal = check_entry()
if refusal then return refusal end
local round = call("HMGET", key.round, "id", "language", "version", "board", "rules")
round[6] = cjson.decode(round[5]).unknown_words == "reject" and call("HGET", key.round, "solution")
return round
