-- Read a player's sessions.
-- USES: sessions
return named(all_sessions())
