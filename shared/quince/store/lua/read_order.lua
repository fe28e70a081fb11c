-- Read what a solver needs to deal a channel's next board, if one is owed.
-- KEYS: room deal
-- ARGV: room
-- USES: timers
if exists(key.deal) or not exists(key.room) then return owe("deal", arg.room, false) end
return call("HMGET", key.room, "setup", "turn", "language", "rules", "boards", "house_seats")
