-- Win the right to queue a job for work that is owed, and set the time to ask again.
-- KEYS: room round
-- ARGV: task room
-- USES: timers
-- Returns a ticket that stays the same for as long as this piece of work is owed, and 1 if this is
-- a board that a channel is counting down to.
if not is_due(arg.task, arg.room) then return end
set_timer(arg.task, arg.room, now + NUDGE_MS)
local number, phase = unpack(call("HMGET", key.room, "number", "phase"))
local urgent = arg.task == "deal" and (phase == "waiting" or phase == "review")
return {(number or 0) .. "-" .. (call("HGET", key.round, "scored") or 0), urgent and 1 or 0}
