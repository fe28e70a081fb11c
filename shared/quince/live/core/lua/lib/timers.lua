-- Timers are read, never popped: one stays due until the script that does its work moves it.
-- KEYS: timers

local function set_timer(task, subject, due)
  if due then
    call("ZADD", key.timers, int(due), task .. ":" .. subject)
  else
    call("ZREM", key.timers, task .. ":" .. subject)
  end
end

-- Ask for a job, or withdraw the request. One that is already asked for keeps its timer.
local function want_job(task, subject, wanted)
  if wanted then
    call("ZADD", key.timers, "NX", int(now), task .. ":" .. subject)
  else
    set_timer(task, subject, nil)
  end
end

local function is_due(task, subject)
  local due = call("ZSCORE", key.timers, task .. ":" .. subject)
  return due and tonumber(due) <= now
end
