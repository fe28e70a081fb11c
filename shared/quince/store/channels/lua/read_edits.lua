-- Read what decides how a channel's past rounds are shown.
-- KEYS: room names removed
if not exists(key.room) then return refuse("not_found") end
return named({
  rules = call("HGET", key.room, "rules"),
  names = call("HGETALL", key.names),
  removed = call("SMEMBERS", key.removed),
})
