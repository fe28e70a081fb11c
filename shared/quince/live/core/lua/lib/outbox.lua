-- What has yet to reach SQL. `operations/outbox.py` lists the kinds of entry.
-- KEYS: outbox

local function send_to_archive(...)
  call("ZADD", key.outbox, "NX", int(now), table.concat({...}, " "))
end
