-- Word counts go out at most once a second, however fast the words come in.
-- KEYS: round
-- ARGV: room
-- USES: core/timers

local function schedule_progress(wanted_at)
  local due = math.max(wanted_at, (call("HGET", key.round, "progress_at") or 0) + 1000)
  call("ZADD", key.timers, "LT", int(due), "progress:" .. arg.room)
end
