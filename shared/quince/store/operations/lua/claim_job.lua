-- Win the right to queue a job for work that is pending, and set the time to ask again.
-- KEYS: room round
-- ARGV: task room
-- USES: core/timers
-- The ticket stays the same for as long as this piece of work is pending. A board that a channel is
-- counting down to is urgent.
if not is_due(arg.task, arg.room) then return end
set_timer(arg.task, arg.room, now + REQUEUE_MS)
local number, phase, creator, player = unpack(call("HMGET", key.room, "number", "phase", "creator", "player"))
local urgent = arg.task == "deal" and (phase == "waiting" or phase == "review")
local ticket = (number or 0) .. "-" .. (call("HGET", key.round, "scored") or 0)
return named({ticket = ticket, urgent = urgent, owner = creator or player})
