-- Read, at one instant, all that standings are made from.
-- KEYS: room seats members totals matches sums
if not exists(key.room) then return refuse("not_found") end
return named({
  seats = call("HGETALL", key.seats),
  members = call("HGETALL", key.members),
  totals = call("HGETALL", key.totals),
  matches = call("HGETALL", key.matches),
  sums = call("HGETALL", key.sums),
})
