-- Change a player. `fields` is JSON for their hash.
-- KEYS: player
-- ARGV: player fields
-- USES: core/outbox
if not exists(key.player) then return refuse("unauthorized") end
fill(key.player, arg.fields)
-- A time, so that it also rises past any that SQL has from before Redis was put back.
call("HSET", key.player, "version", int(math.max(now, call("HGET", key.player, "version") + 1)))
send_to_archive("player", arg.player)
call("PUBLISH", WAKE, "player:" .. arg.player) -- They may have lost the right to a stream.
