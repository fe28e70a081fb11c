-- Answer a lobby's request for a game, unless it has stopped waiting.
-- KEYS: room
-- ARGV: deal
if exists(key.room) then call("HSETNX", key.room, "deal", arg.deal) end
