-- Publish the results of a channel's round and start its review, or replace them after a vote.
-- A second commit of one revision does nothing. `totals` is JSON: each player's new total, as an
-- absolute value. So are the sums `season` and `match`. `notes` is JSON for the round's hash: what
-- votes and later scorings need. `ratings` is JSON: each player's field as it was read and as it is
-- to be. If another round has moved one meanwhile, this one is left to be scored again.
-- KEYS: ratings
-- ARGV: id revision results summary totals season match notes ratings
-- USES: channel
-- Returns 1 if these results were taken. Emits results_ready or results_changed.
local round = read_round()
if not awaits(round, arg.id, arg.revision) then return 0 end
local ratings = cjson.decode(arg.ratings)
for player, move in pairs(ratings) do
  if (call("HGET", key.ratings, player) or "") ~= move[1] then return 0 end
end

call("HSET", key.results, round.number, arg.results)
fill(key.round, arg.notes)
-- `applied` is the revision that the results hold. It lags `scored` after a scoring that failed.
for revision = (call("HGET", key.round, "applied") or 0) + 1, tonumber(arg.revision) do
  call("HDEL", key.round, "ballot:" .. int(revision))
end
call("HSET", key.round, "applied", arg.revision)
local was_reset = has(key.round, "totals_reset")
for player, total in pairs(cjson.decode(arg.totals)) do
  -- A player who was deleted or removed meanwhile has no total any more.
  if has(key.totals, player) then
    if not was_reset then call("HSET", key.totals, player, int(total)) end
    local seat = call("HGET", key.seats, player)
    call(seat and "HSET" or "HSETNX", key.members, player, seat or call("HGET", key.roster, player))
  end
end
for player, move in pairs(ratings) do
  local was_removed = has(key.round, "removed:" .. player)
  if was_removed or has(key.totals, player) then call("HSET", key.ratings, player, move[2]) end
  if was_removed then send_to_archive("player", player) end -- No result will take it there.
end
if not was_reset then call("HSET", key.sums, 0, arg.season) end
local match = call("HGET", key.round, "match")
if match then call("HSET", key.sums, int(cjson.decode(match).number), arg.match) end
mark_scored(round, arg.revision, "scored")
if round.state == "closed" then
  emit("results_ready", "number", round.number, "ends_at", begin_review(round.number, arg.summary))
else
  call("HSET", key.history, round.number, arg.summary)
  emit("results_changed", "number", round.number)
end
settle()
return 1
