-- Read what a solver needs to deal a channel's next board, if it lacks one.
-- KEYS: room deal
-- ARGV: room
-- USES: core/timers resting
if exists(key.deal) or not exists(key.room) then return want_job("deal", arg.room, false) end
if rests() then return end
return call("HGETALL", key.room)
