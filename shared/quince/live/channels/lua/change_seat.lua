-- Move `target` to a team, or give them a name in this channel. Either may be "".
-- The host may do both for anyone. A player may move themselves, between rounds.
-- KEYS: round roster names totals
-- ARGV: player target team name
-- USES: events teams host
-- Refuses with round_under_way, not_seated or no_such_team. Emits channel_changed.
local room = pick(key.room, {"phase"})
if not room.phase then return refuse("not_found") end
if not is_host(arg.player) then
  if arg.target ~= arg.player or arg.name ~= "" then return refuse("forbidden") end
  if not has(key.seats, arg.player) then return refuse("not_joined") end
  if room.phase == "playing" or room.phase == "scoring" then return refuse("round_under_way") end
end
local json = call("HGET", key.seats, arg.target) or call("HGET", key.members, arg.target)
  or call("HGET", key.roster, arg.target)
-- One who left before any round has no seat on record, but the log still names them.
if not json and arg.team == "" and has(key.totals, arg.target) then
  json = cjson.encode({id = arg.target, bot = false})
end
if not json then return refuse("not_seated") end
if arg.team ~= "" and not is_team(key.room, arg.team) then return refuse("no_such_team") end

local seat, changes = cjson.decode(json), {}
if arg.name ~= "" and arg.name ~= call("HGET", key.names, arg.target) then
  call("HSET", key.names, arg.target, arg.name)
  changes[#changes + 1] = "player_name"
end
if arg.team ~= "" and arg.team ~= seat.team then
  set_team({key.seats, key.members}, arg.target, arg.team)
  if room.phase == "playing" and is_team(key.round, arg.team) then
    set_team({key.roster}, arg.target, arg.team)
  end
  changes[#changes + 1] = "player_team"
end
if #changes > 0 then emit_change(cjson.encode(changes), "player", json, "by_host", tostring(is_host(arg.player))) end
