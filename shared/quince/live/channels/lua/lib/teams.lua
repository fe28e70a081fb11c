-- Who is in which team. The room has their names as `teams`, in JSON.
-- KEYS: room seats members

-- A player's seat is copied into the roster and among the members. `holders` are those to change.
local function set_team(holders, player, team)
  for _, holder in ipairs(holders) do
    local json = call("HGET", holder, player)
    if json then
      local seat = cjson.decode(json)
      seat.team = team
      call("HSET", holder, player, cjson.encode(seat))
    end
  end
end

-- `holder` is the room, or the round for the teams that it began with.
local function is_team(holder, team)
  for _, name in ipairs(cjson.decode(call("HGET", holder, "teams") or "[]")) do
    if name == team then return true end
  end
  return false
end

-- The team that someone had, if it is still there, or else the smallest. Nil if there are none.
local function team_for(had)
  local teams = cjson.decode(call("HGET", key.room, "teams") or "[]")
  if #teams == 0 then return nil end
  if is_team(key.room, had) then return had end
  local sizes, smallest = {}, teams[1]
  for _, json in ipairs(call("HVALS", key.seats)) do
    local team = cjson.decode(json).team
    if team then sizes[team] = (sizes[team] or 0) + 1 end
  end
  for _, team in ipairs(teams) do
    if (sizes[team] or 0) < (sizes[smallest] or 0) then smallest = team end
  end
  return smallest
end

-- After the teams have changed: place those whose team is gone, in the order in which they came.
local function fill_teams()
  local seats = {}
  for at, json in ipairs(call("HVALS", key.seats)) do seats[at] = cjson.decode(json) end
  table.sort(seats, function(one, other) return one.since < other.since end)
  for _, seat in ipairs(seats) do
    set_team({key.seats, key.members}, seat.id, team_for(seat.team))
  end
end
