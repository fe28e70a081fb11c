-- Make a player.
-- KEYS: player
-- ARGV: player name language bot token_hash
-- USES: core/timers
call("HSET", key.player, "name", arg.name, "language", arg.language, "bot", arg.bot,
  "token_hash", arg.token_hash)
set_timer("expire", "player:" .. arg.player, now + PLAYER_LIFE_MS + DAY_MS)
