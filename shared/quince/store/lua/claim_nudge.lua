-- Win the right to queue a job for work that is owed, and set the time to ask again.
-- KEYS: room round
-- ARGV: task room
-- USES: timers
-- Returns a ticket that stays the same for as long as this piece of work is owed.
if not is_due(arg.task, arg.room) then return end
set_timer(arg.task, arg.room, now + NUDGE_MS)
return (call("HGET", key.room, "number") or 0) .. "-" .. (call("HGET", key.round, "scored") or 0)
