-- Whether a player or a channel has gone unused for good.
-- KEYS: outbox
-- USES: timers

-- The first time that its timer is due, `holder` is only marked `unused`, and the notice runs from
-- then. So a clock that jumps ahead deletes nothing. Nor does anything go while SQL is far behind.
local function has_expired(subject, holder)
  if not is_due("expire", subject) then return false end
  local oldest = tonumber(call("ZRANGE", key.outbox, 0, 0, "WITHSCORES")[2] or now)
  if call("HSETNX", holder, "unused", 1) == 0 and oldest > now - NOTICE_MS then return true end
  set_timer("expire", subject, now + NOTICE_MS)
  return false
end
