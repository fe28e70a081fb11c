-- Charge a new room or player to its `owner`, who is also charged for all that grows in it and
-- that no guest wrote, such as its boards.
-- KEYS: room round usage
-- ARGV: room owner
-- USES: quota core/full
even_if_full()
if call("HSETNX", key.usage, "owner", arg.owner) == 0 then return end
local bytes = KEYS_BYTES
for _, name in ipairs({key.room, key.round}) do
  for _, field in ipairs(call("HKEYS", name)) do bytes = bytes + call("HSTRLEN", name, field) end
end
charge(arg.owner, bytes, arg.room, key.usage)
