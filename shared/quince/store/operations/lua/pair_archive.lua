-- Give Redis an archive's id, unless it has one, and ask for all that is final to be looked for.
-- KEYS: archive
-- ARGV: id replacing
-- Returns the id that Redis holds.
if arg.replacing ~= "" or not exists(key.archive) then
  call("HSET", key.archive, "id", arg.id)
  call("HINCRBY", key.archive, "scan_wanted", 1)
end
return call("HGET", key.archive, "id")
