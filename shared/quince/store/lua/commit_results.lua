-- Publish the results of a channel's round and start its review. A second commit does nothing.
-- `totals` is JSON: each player's new total, as an absolute value.
-- ARGV: id revision results summary totals
-- USES: channel
-- Returns 1 if these results were taken. Emits results_ready.
local round = read_round()
if not awaits(round, arg.id, arg.revision) then return 0 end

call("HSET", key.results, round.number, arg.results)
for player, total in pairs(cjson.decode(arg.totals)) do
  -- A player who was deleted meanwhile has no total any more.
  if has(key.totals, player) then call("HSET", key.totals, player, int(total)) end
end
mark_scored(round, arg.revision, "scored")
emit("results_ready", "number", round.number, "ends_at", begin_review(round.number, arg.summary))
settle()
return 1
