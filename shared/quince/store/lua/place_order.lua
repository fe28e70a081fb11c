-- Ask for one game to be dealt. The order goes by itself, should the lobby die while it waits.
-- KEYS: room
-- ARGV: order life_ms
call("HSET", key.room, "order", arg.order)
call("PEXPIRE", key.room, arg.life_ms)
