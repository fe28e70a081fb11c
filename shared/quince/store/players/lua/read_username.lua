-- Read a player's username, or nil for a guest.
-- KEYS: player
return call("HGET", key.player, "username")
