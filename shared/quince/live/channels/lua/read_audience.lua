-- Read what decides how a channel's people and words are shown. One that has closed has no rules.
-- KEYS: room names removed groups
return named({
  name = call("HGET", key.room, "name"),
  rules = call("HGET", key.room, "rules"),
  group = call("HGET", key.groups, call("HGET", key.room, "group") or ""),
  listed = call("HGET", key.room, "private") == "",
  names = call("HGETALL", key.names),
  removed = call("SMEMBERS", key.removed),
})
