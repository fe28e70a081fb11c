-- Finish deleting a player, once every trace that these keys point to is gone.
-- KEYS: visited created games running tables challenges
-- ARGV: player
-- USES: core/timers
call("DEL", key.visited, key.created, key.games, key.running, key.tables, key.challenges)
set_timer("expire", "player:" .. arg.player, nil)
