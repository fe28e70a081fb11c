-- Read a player's own game.
-- ARGV: player
-- USES: game rounds/counts
if not read_game(arg.player) then return refuse("not_found") end
local rival = call("HGET", key.room, "rival")
if rival then
  local count, next_at = words_so_far(rival)
  rival = named({
    seat = call("HGET", key.roster, rival),
    word_count = count,
    next_word_in_ms = next_at and int(next_at - now),
  })
end
return named({
  now = int(now),
  game = call("HGETALL", key.room),
  round = named(pick(key.round, {
    "state", "version", "board", "rules", "ends_at", "remaining_ms", "ended_at",
    "focus", "spellings", "tiles", "targets", "hint", "hints_used", "hinted",
  })),
  words = list_words(arg.player),
  rival = rival,
})
