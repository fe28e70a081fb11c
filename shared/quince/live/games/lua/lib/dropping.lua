-- Taking a game out of Redis.
-- KEYS: room round roster words results games running puzzles
-- ARGV: room
-- USES: core/timers

local function forget_puzzle(game)
  local stored = pick(key.room, {"language", "puzzle_day"})
  local day = stored.puzzle_day and stored.language .. " " .. stored.puzzle_day
  if day and call("HGET", key.puzzles, day) == game then call("HDEL", key.puzzles, day) end
end

local function drop_game(game)
  forget_puzzle(game)
  call("DEL", key.room, key.round, key.roster, key.words, key.results)
  call("ZREM", key.games, game)
  call("HDEL", key.running, game)
  set_timer("clock", arg.room, nil)
  set_timer("score", arg.room, nil)
end
