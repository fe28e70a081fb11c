-- Set a field of what Redis knows of its database. With no `value`, clear it.
-- KEYS: archive
-- ARGV: name value
-- USES: core/full
even_if_full()
call(unpack(arg.value == "" and {"HDEL", key.archive, arg.name} or {"HSET", key.archive, arg.name, arg.value}))
