-- Drop Redis's copy of a result that the archive has committed. A game goes whole.
-- KEYS: room round roster words results history
-- ARGV: room number
if string.sub(arg.room, 1, 5) == "game:" then
  call("DEL", key.room, key.round, key.roster, key.words, key.results)
else
  call("HDEL", key.results, arg.number)
  call("HDEL", key.history, arg.number)
end
