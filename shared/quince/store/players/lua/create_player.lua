-- Make a player, with one session.
-- ARGV: player name language bot session
-- USES: core/timers sessions
call("HSET", key.player, "name", arg.name, "language", arg.language, "bot", arg.bot)
call("HSET", key.sessions, arg.session, new_times())
set_timer("expire", "player:" .. arg.player, now + PLAYER_LIFE_MS + DAY_MS)
