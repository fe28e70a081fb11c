-- Win the right to queue a job for work that is pending, and set the time to ask again.
-- KEYS: room round usage
-- ARGV: task room
-- USES: core/timers
-- The ticket stays the same for as long as this piece of work is pending. A board that a channel is
-- counting down to is urgent. The owner is the address that made the room or, with the limits off,
-- the player.
if not is_due(arg.task, arg.room) then return end
set_timer(arg.task, arg.room, now + REQUEUE_MS)
local room = pick(key.room, {"number", "phase", "creator", "player"})
local address = string.match(call("HGET", key.usage, "owner") or "", "%S+")
return named({
  ticket = (room.number or 0) .. "-" .. (call("HGET", key.round, "scored") or 0),
  urgent = arg.task == "deal" and (room.phase == "waiting" or room.phase == "review"),
  owner = address or room.creator or room.player,
})
