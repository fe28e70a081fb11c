-- Read a channel's log from the event numbered `first`.
-- KEYS: room events
-- ARGV: first
-- USES: readers
-- Returns the time, the latest cursor (nil if the channel is gone) and the events.
local entries = {}
for _, entry in ipairs(call("XRANGE", key.events, arg.first .. "-0", "+", "COUNT", 2 * KEPT_EVENTS)) do
  entries[#entries + 1] = entry[1]
  entries[#entries + 1] = entry[2]
end
local latest = call("HGET", key.room, "cursor")
return named({now = int(now), latest = latest, access_stamp = access_stamp(), entries = entries})
