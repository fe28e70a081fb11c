-- Give Redis a database's id, unless it has one.
-- KEYS: archive
-- ARGV: id replacing
if arg.replacing ~= "" or not has(key.archive, "id") then
  call("DEL", key.archive)
  call("HSET", key.archive, "id", arg.id)
end
