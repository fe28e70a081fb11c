-- Have a seat lapse in `seconds`, unless its player is heard from first.
-- KEYS: room seen leaving
-- ARGV: room player seconds
-- USES: core/timers
if not exists(key.room) then return refuse("not_found") end
if not has(key.seen, arg.player) then return end
local due = int(now + arg.seconds * 1000)
call("ZADD", key.leaving, due, arg.player)
call("ZADD", key.timers, "LT", due, "leave:" .. arg.room)
