-- Take in a group's members as SQL has them, unless a later version is here. `copy` is JSON: see
-- `groups.py`.
-- KEYS: groups
-- ARGV: group copy
-- USES: core/full
local before = cjson.decode(call("HGET", key.groups, arg.group) or '{"version":0,"roles":{}}')
local after = cjson.decode(arg.copy)
if before.version >= after.version then return end
even_if_full()
for player in pairs(before.roles) do call("HDEL", key.groups, arg.group .. " " .. player) end
for player, role in pairs(after.roles) do call("HSET", key.groups, arg.group .. " " .. player, role) end
call("HSET", key.groups, arg.group, arg.copy)
