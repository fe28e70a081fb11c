-- A team is known by its name, so a new one must reach every seat and sum that holds the old.
-- Rounds whose review is over keep the names that they were played under.
-- KEYS: seats members roster round sums
-- USES: rounds/round

-- Lua cannot tell an empty object from an empty list, so both are left out.
local function without_empty(object)
  for name, value in pairs(object) do
    if type(value) == "table" and not next(value) then object[name] = nil end
  end
  return object
end

local function rename_in_sums(sums, renamed)
  local points = sums.teams or {}
  for old, new in pairs(renamed) do
    if points[old] then points[new], points[old] = (points[new] or 0) + points[old], nil end
  end
  return sums
end

-- `renamed` has new names by old ones.
local function rename_teams(renamed, phase)
  if not next(renamed) then return end
  for _, holder in ipairs({key.seats, key.members, key.roster}) do
    for player, json in pairs(hash(holder)) do
      local seat = cjson.decode(json)
      if seat.team and renamed[seat.team] then
        seat.team = renamed[seat.team]
        call("HSET", holder, player, cjson.encode(seat))
      end
    end
  end
  for number, json in pairs(hash(key.sums)) do
    local sums = without_empty(rename_in_sums(cjson.decode(json), renamed))
    if sums.teams then call("HSET", key.sums, number, cjson.encode(sums)) end
  end

  local round = pick(key.round, {"teams", "basis", "state"})
  local teams = cjson.decode(round.teams or "[]")
  if #teams == 0 then return end
  for at, name in ipairs(teams) do teams[at] = renamed[name] or name end
  call("HSET", key.round, "teams", cjson.encode(teams))
  if round.basis then
    local basis = cjson.decode(round.basis)
    for _, name in ipairs({"season", "match"}) do without_empty(rename_in_sums(basis[name] or {}, renamed)) end
    call("HSET", key.round, "basis", cjson.encode(without_empty(basis)))
  end
  if phase == "scoring" or (phase == "review" and round.state == "scored") then
    score_afresh()
  end
end
