-- Finish following a clock that was set back: move the archive's allowances back as far, have
-- everything measured anew, and forget the step.
-- KEYS: clock written measurements
-- USES: core/full
local step = (call("GET", key.clock) or 0) - now
if step <= 0 then return end
even_if_full()
for _, owner in ipairs(call("ZRANGE", key.written, 0, -1)) do
  call("ZINCRBY", key.written, int(-step), owner)
end
call("ZUNIONSTORE", key.measurements, 1, key.measurements, "WEIGHTS", 0)
call("SET", key.clock, int(now))
