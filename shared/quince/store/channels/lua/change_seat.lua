-- Move `target` to a team, or give them a name in this channel. Either may be "".
-- The host may do both for anyone. A player may move themselves, between rounds.
-- KEYS: round roster names
-- ARGV: player target team name
-- USES: events teams
-- Refuses with round_under_way, not_seated or no_such_team. Emits channel_changed.
local room = pick(key.room, {"host", "phase"})
if not room.phase then return refuse("not_found") end
if room.host ~= arg.player then
  if arg.target ~= arg.player or arg.name ~= "" then return refuse("forbidden") end
  if not has(key.seats, arg.player) then return refuse("not_joined") end
  if room.phase == "playing" or room.phase == "scoring" then return refuse("round_under_way") end
end
local json = call("HGET", key.seats, arg.target) or call("HGET", key.members, arg.target)
  or call("HGET", key.roster, arg.target)
if not json then return refuse("not_seated") end
if arg.team ~= "" and not is_team(key.room, arg.team) then return refuse("no_such_team") end

local seat, changes = cjson.decode(json), {}
if arg.name ~= "" then
  call("HSET", key.names, arg.target, arg.name)
  edit_seat({key.seats, key.members, key.roster}, arg.target, "name", arg.name)
  if arg.name ~= seat.name then changes[#changes + 1] = "player_name" end
  seat.name = arg.name
end
if arg.team ~= "" and arg.team ~= seat.team then
  edit_seat({key.seats, key.members}, arg.target, "team", arg.team)
  if room.phase == "playing" and is_team(key.round, arg.team) then
    edit_seat({key.roster}, arg.target, "team", arg.team)
  end
  changes[#changes + 1] = "player_team"
end
-- The name before is left unsaid: it may be why the host gave another.
if #changes > 0 then emit_change(cjson.encode(changes), "player", cjson.encode(seat)) end
