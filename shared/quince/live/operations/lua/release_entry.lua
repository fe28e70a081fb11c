-- Take an entry out of the outbox, and drop Redis's copy of what SQL has committed for it.
-- A channel keeps its latest match. A player who has changed since `version` stays in the outbox.
-- KEYS: outbox player history matches sums
-- ARGV: entry kind id number queued_at version
-- USES: games/dropping
if tonumber(call("ZSCORE", key.outbox, arg.entry) or 0) ~= tonumber(arg.queued_at) then return end
if arg.kind == "player" and (call("HGET", key.player, "version") or "") ~= arg.version then return end
call("ZREM", key.outbox, arg.entry)
if arg.kind == "game" then
  drop_game(arg.id)
elseif arg.kind == "round" then
  call("HDEL", key.results, arg.number)
  call("HDEL", key.history, arg.number)
elseif arg.kind == "match" and call("HGET", key.room, "match") ~= arg.number then
  call("HDEL", key.matches, arg.number)
  call("HDEL", key.sums, arg.number)
end
