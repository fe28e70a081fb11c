-- Change a channel. `fields` is JSON for its hash, worked out from the version `setup` of it.
-- With `redeal`, the board that was dealt for the next round no longer fits. `changes` and
-- `changed_rules` are JSON for the event. `renamed_teams` is JSON: new names by old ones. `words`
-- says how the focus words differ: "new" for another list, "added" for a correction, or "".
-- KEYS: created new_host new_host_visited new_host_created
-- ARGV: player id setup fields redeal changes changed_rules renamed_teams words new_host cap
-- USES: channel host team_names
-- Refuses with stale, no_such_host or host_is_busy.
-- Emits channel_changed, and perhaps countdown_started.
local refusal = arg.player ~= "" and check_host(arg.player)
if refusal then return refusal end
if call("HGET", key.room, "setup") ~= arg.setup then return refuse("stale") end
if arg.new_host ~= "" then
  local role = role_of(arg.new_host)
  local may_host = role == "owner" or (role == nil and call("HGET", key.new_host, "managed") ~= "1")
  local is_barred = call("HGET", key.room, "private") == "" and call("HGET", key.new_host, "barred") == "1"
  local is_out = is_barred or call("SISMEMBER", key.removed, arg.new_host) == 1
  if is_out or not (exists(key.new_host) and may_host) then
    return refuse("no_such_host")
  elseif call("SCARD", key.new_host_created) >= (tonumber(arg.cap) or math.huge) then
    return refuse("host_is_busy", {most = tonumber(arg.cap)})
  end
  call("HSET", key.room, "host", arg.new_host, "creator", arg.new_host)
  call("SREM", key.created, arg.id)
  call("SADD", key.new_host_created, arg.id)
  call("SADD", key.new_host_visited, arg.id)
end

local before = read_channel()
fill(key.room, arg.fields)
if cjson.decode(arg.fields).teams then
  rename_teams(cjson.decode(arg.renamed_teams), before.phase)
  fill_teams()
end
if arg.words == "added" and has(key.room, "match_open") then
  call("HSET", key.room, "list_waits", 1)
elseif arg.words ~= "" then
  restart_list()
  cut_match(before.phase)
end
if arg.redeal ~= "" then
  call("HINCRBY", key.room, "setup", 1)
  call("DEL", key.deal)
end
-- A new wait governs the one that is under way.
local after = read_channel()
if after.phase == "review" and after.rules.review_seconds ~= before.rules.review_seconds then
  enter("review", after.rules.review_seconds)
end
emit_change(arg.changes, "changed_rules", arg.changed_rules)
if after.starts_at ~= before.starts_at then
  reschedule()
elseif after.phase == "waiting" and after.rules.start_seconds ~= before.rules.start_seconds then
  count_down(after)
end
settle()
