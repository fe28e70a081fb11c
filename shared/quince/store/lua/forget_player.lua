-- Finish deleting a player, once every trace that these keys point to is gone.
-- KEYS: visited created
-- ARGV: player
-- USES: timers
call("DEL", key.visited, key.created)
set_timer("expire", "player:" .. arg.player, nil)
