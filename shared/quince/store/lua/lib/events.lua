-- A channel's log. Events are numbered from 1 with no gaps, so a reader can tell if it missed one.
-- KEYS: room events
-- ARGV: room

-- After the type come names and values. Each value is JSON already.
local function emit(kind, ...)
  local cursor = call("HINCRBY", key.room, "cursor", 1)
  call("XADD", key.events, "MAXLEN", "~", KEPT_EVENTS, int(cursor) .. "-0",
    "type", kind, "time", int(now), ...)
  call("PUBLISH", WAKE, arg.room)
end
