-- Read a player's own game.
-- ARGV: player
-- USES: game counts
if not read_game(arg.player) then return refuse("not_found") end
local rival = call("HGET", key.room, "rival")
if rival then
  local count, next_at = words_so_far(rival)
  rival = {call("HGET", key.roster, rival), count, next_at and int(next_at - now)}
end
return {
  int(now),
  call("HGETALL", key.room),
  call("HMGET", key.round, "state", "board", "rules", "ends_at", "remaining_ms", "ended_at"),
  list_words(arg.player),
  rival,
}
