-- Make a player, with one session.
-- ARGV: player name language bot session agent
-- USES: core/timers core/outbox sessions
call("HSET", key.player, "name", arg.name, "language", arg.language, "bot", arg.bot, "version", int(now))
add_session(arg.session, arg.agent)
send_to_archive("player", arg.player)
set_timer("expire", "player:" .. arg.player, now + PLAYER_LIFE_MS + DAY_MS)
