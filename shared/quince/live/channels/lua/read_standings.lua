-- Read, at one instant, who has played in a channel, and its totals.
-- KEYS: room seats members totals sums
if not exists(key.room) then return refuse("not_found") end
return named({
  seats = call("HGETALL", key.seats),
  members = call("HGETALL", key.members),
  totals = call("HGETALL", key.totals),
  sums = call("HGET", key.sums, 0),
})
