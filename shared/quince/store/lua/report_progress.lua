-- Tell a channel how many words each player has.
-- KEYS: round roster
-- USES: events words progress
-- Emits progress.
if not is_due("progress", arg.room) then return end
set_timer("progress", arg.room, nil)
local number, state = unpack(call("HMGET", key.round, "number", "state"))
if state ~= "open" then return end

local counts = {}
for player in pairs(hash(key.roster)) do counts[player] = count_words(player) end
call("HSET", key.round, "progress_at", int(now))
emit("progress", "number", number, "word_counts", cjson.encode(counts))
