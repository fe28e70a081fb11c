-- Keep a channel's next board, hidden, unless another is there or its setup has changed since.
-- `fields` is JSON for the deal's hash. It is "" when the solver failed: after too many failures
-- the deal is one with no board, and its round will be void.
-- KEYS: usage
-- ARGV: setup turn fields
-- USES: channel players/quota
local setup, turn, rules = unpack(call("HMGET", key.room, "setup", "turn", "rules"))
if exists(key.deal) then return end
if setup ~= arg.setup or turn ~= arg.turn then
  -- The board that is wanted now is asked for at once, but waits its turn like any other.
  call("ZADD", key.timers, "XX", int(now), "deal:" .. arg.room)
  return
end
if arg.fields ~= "" then
  fill(key.deal, arg.fields)
  charge(call("HGET", key.usage, "owner"), #arg.fields + SEAT_BYTES * seated(), arg.room, key.usage)
elseif call("HINCRBY", key.room, "failures", 1) >= MAX_FAILURES then
  call("HSET", key.deal, "rules", rules)
else
  return
end
call("HDEL", key.room, "failures")
settle()
