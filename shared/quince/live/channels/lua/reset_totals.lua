-- Put everyone in a channel back to zero. A match's own standings stay.
-- ARGV: player
-- USES: channel host
-- Emits channel_changed.
local refusal = check_host(arg.player)
if refusal then return refusal end
for _, player in ipairs(call("HKEYS", key.totals)) do call("HSET", key.totals, player, 0) end
call("HDEL", key.sums, 0)
local state = read_round().state
if state == "closed" then
  score_afresh()
elseif state == "scored" then
  -- Nor may a vote bring them back.
  call("HSET", key.round, "totals_reset", 1)
end
emit_change('["totals"]')
