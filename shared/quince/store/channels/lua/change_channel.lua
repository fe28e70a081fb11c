-- Change a channel. `fields` is JSON for its hash, worked out from the version `setup` of it.
-- With `redeal`, the board that was dealt for the next round no longer fits.
-- KEYS: new_host new_host_visited
-- ARGV: id setup fields redeal new_host
-- USES: channel host
-- Refuses with stale or no_such_host. Emits channel_changed, and perhaps countdown_started.
local refusal = check_host()
if refusal then return refusal end
if call("HGET", key.room, "setup") ~= arg.setup then return refuse("stale") end
if arg.new_host ~= "" and (not exists(key.new_host) or call("SISMEMBER", key.removed, arg.new_host) == 1) then
  return refuse("no_such_host")
end

local before = read_channel()
fill(key.room, arg.fields)
if arg.new_host ~= "" then
  call("HSET", key.room, "host", arg.new_host)
  call("SADD", key.new_host_visited, arg.id)
end
if arg.redeal ~= "" then
  call("HINCRBY", key.room, "setup", 1)
  call("DEL", key.deal)
end
emit_change()
local after = read_channel()
if after.phase == "waiting" and after.rules.start_seconds ~= before.rules.start_seconds then
  count_down(after)
end
settle()
