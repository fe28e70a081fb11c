-- Take in a player as SQL has them, unless they have changed here since, or are being deleted.
-- `fields` is JSON for their hash.
-- KEYS: player outbox timers
-- ARGV: player fields version
if call("ZSCORE", key.outbox, "deleted " .. arg.player) or call("ZSCORE", key.outbox, "expired " .. arg.player)
  or tonumber(call("HGET", key.player, "version") or -1) >= tonumber(arg.version) then
  return
end
fill(key.player, arg.fields)
call("ZADD", key.timers, "NX", int(now + PLAYER_LIFE_MS + DAY_MS), "expire:player:" .. arg.player)
