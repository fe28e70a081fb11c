-- Set a channel's `starts_at`, which is JSON, with no host asking.
-- ARGV: starts_at
-- USES: channel
-- Emits channel_changed, and perhaps countdown_started.
if not exists(key.room) then return refuse("not_found") end
if (call("HGET", key.room, "starts_at") or "null") == arg.starts_at then return end
call("HSET", key.room, "starts_at", arg.starts_at)
emit_change('["starts_at"]')
reschedule()
settle()
