-- What the archivist has to do: see `operations/outbox.py`. With no archive, nothing is noted.
-- KEYS: archive outbox

-- A full outbox takes no more results. The archivist is asked to look for them itself.
local function send_to_archive(entry, due)
  if not exists(key.archive) then return end
  if call("ZCARD", key.outbox) >= KEPT_OUTBOX then return call("HINCRBY", key.archive, "scan_wanted", 1) end
  call("ZADD", key.outbox, "NX", int(due or now), entry)
end

-- No later look would find these, so they are never turned away.
local function tell_archive(entry)
  if exists(key.archive) then call("ZADD", key.outbox, "NX", int(now), entry) end
end
