-- A channel's log. Events are numbered from 1 with no gaps, so a reader can tell if it missed one.
-- They hold no name: those are added as the events are read.
-- KEYS: room events
-- ARGV: room

local room_name = arg.room -- In a function with `...`, Lua 5.1 hides `arg` behind one of its own.

-- After the type come names and values. Each value is JSON already.
local function emit(kind, ...)
  local cursor = call("HINCRBY", key.room, "cursor", 1)
  call("XADD", key.events, "MAXLEN", "~", KEPT_EVENTS, int(cursor) .. "-0",
    "type", kind, "time", int(now), ...)
  call("PUBLISH", WAKE, room_name)
end

-- `changes` is a JSON list of what changed. More names and values may follow it.
local function emit_change(changes, ...)
  local host, locked = unpack(call("HMGET", key.room, "host", "locked"))
  emit("channel_changed", "locked", tostring(locked == "1"),
    "host", host == "" and "null" or cjson.encode(host), "changes", changes, ...)
end
