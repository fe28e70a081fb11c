-- Ask for one game to be dealt. The request goes by itself, should the lobby die while it waits.
-- KEYS: room
-- ARGV: wanted life_ms
call("HSET", key.room, "order", arg.wanted)
call("PEXPIRE", key.room, arg.life_ms)
