-- Read a player's own game.
-- ARGV: player
-- USES: game words
if not read_game(arg.player) then return refuse("not_found") end
return {
  int(now),
  call("HGETALL", key.room),
  call("HMGET", key.round, "state", "board", "rules", "ends_at", "remaining_ms", "ended_at"),
  list_words(arg.player),
}
