-- Read a channel's log from the event numbered `first`.
-- KEYS: room events
-- ARGV: first
-- Returns the time, the latest cursor (nil if the channel is gone) and the events.
return {
  int(now),
  call("HGET", key.room, "cursor"),
  call("XRANGE", key.events, arg.first .. "-0", "+", "COUNT", 2 * KEPT_EVENTS),
}
