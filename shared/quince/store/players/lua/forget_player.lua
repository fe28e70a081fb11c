-- Finish deleting a player, once every trace that these keys point to is gone.
-- KEYS: visited created games running tables challenges offers ratings puzzles
-- ARGV: player
-- USES: core/timers core/outbox
call("DEL", key.visited, key.created, key.games, key.running, key.tables, key.challenges, key.offers,
  key.ratings, key.puzzles)
tell_archive("deleted:" .. arg.player)
set_timer("expire", "player:" .. arg.player, nil)
