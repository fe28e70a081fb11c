-- Tell a channel how many words each player has.
-- KEYS: round roster
-- USES: events rounds/counts rounds/progress
-- Emits progress.
if not is_due("progress", arg.room) then return end
set_timer("progress", arg.room, nil)
local number, state = unpack(call("HMGET", key.round, "number", "state"))
if state ~= "open" then return end

call("HSET", key.round, "progress_at", int(now))
local counts = {}
for _, player in ipairs(call("HKEYS", key.roster)) do
  local count, next_at = words_so_far(player)
  counts[player] = count
  if next_at then schedule_progress(next_at) end
end
emit("progress", "number", number, "word_counts", cjson.encode(counts))
