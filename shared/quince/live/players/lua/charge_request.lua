-- Charge `bytes` for a request that may write, to its `room` if there is one, or else to the player.
-- KEYS: room usage player_usage request
-- ARGV: room player owner bytes step leaves_key
-- USES: quota core/full
-- Refuses as check_quota does, unless the `step` is "free".
-- A repeat of the request that made something must get its answer, though that used up the quota.
local is_new = arg.step == "new" and not exists(key.request)
local refusal = arg.step ~= "free" and check_quota(arg.owner, is_new and 1 or SLACK)
if refusal then return refusal end
even_if_full()
local own = "player:" .. arg.player
if exists(key.room) then
  charge(arg.owner, arg.bytes, arg.room, key.usage)
else
  charge(arg.owner, arg.bytes, own, key.player_usage)
end
call("HSETNX", key.player_usage, "owner", arg.owner)
if arg.leaves_key ~= "" then call("HINCRBY", key.player_usage, "made", 1) end
measure_soon(own, key.player_usage)
