-- Change a player's name and language.
-- KEYS: player
-- ARGV: name language
if not exists(key.player) then return refuse("unauthorized") end
call("HSET", key.player, "name", arg.name, "language", arg.language)
