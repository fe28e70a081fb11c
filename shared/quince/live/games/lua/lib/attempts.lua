-- A player has one game of each daily board and of each day's puzzle. `puzzle` is "LANGUAGE DAY".
-- KEYS: attempt puzzles
-- ARGV: puzzle
-- USES: core/idempotency

local function earlier_game()
  return replay() or call("GET", key.attempt) or call("HGET", key.puzzles, arg.puzzle)
end
