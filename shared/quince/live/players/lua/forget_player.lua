-- Finish deleting a player, once every trace that these keys point to is gone.
-- KEYS: visited created games running puzzles contest_boards ratings
-- ARGV: player
-- USES: core/timers
call("DEL", key.visited, key.created, key.games, key.running, key.puzzles, key.contest_boards)
call("HDEL", key.ratings, arg.player)
set_timer("expire", "player:" .. arg.player, nil)
