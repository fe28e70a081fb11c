-- A seat is JSON: {id, bot, since, team}. `seen` has a field for each seated player, which
-- a house player is not.
-- KEYS: room seats seen leaving totals removed roster members names addresses
-- USES: events teams rounds/counts

local function seated()
  return call("HLEN", key.seen)
end

local function seated_from(address)
  local count = 0
  for player, theirs in pairs(hash(key.addresses)) do
    if theirs == address and has(key.seats, player) then count = count + 1 end
  end
  return count
end

local function is_house(seated_player)
  return not has(key.seen, seated_player)
end

-- With `plays_now`, they also join the round under way.
local function give_seat(player, bot, plays_now)
  local since = tonumber(call("HGET", key.room, "cursor"))
  local before = cjson.decode(call("HGET", key.members, player) or call("HGET", key.roster, player) or "{}")
  local team = team_for(before.team)
  local seat = cjson.encode({id = player, bot = bot, since = since, team = team})
  call("HSET", key.seats, player, seat)
  call("HSETNX", key.totals, player, 0)
  if plays_now then call("HSETNX", key.roster, player, seat) end
  local phase = call("HGET", key.room, "phase")
  local has_round = phase == "playing" or phase == "scoring" or phase == "review"
  local playing = has_round and has(key.roster, player)
  emit("player_joined", "player", seat, "playing", tostring(playing),
    "word_count", playing and (words_so_far(player)) or 0,
    "total_points", call("HGET", key.totals, player))
end

local function take_seat(player, reason)
  local seat = call("HGET", key.seats, player)
  if seat then
    call("HDEL", key.seats, player)
    call("HDEL", key.seen, player)
    call("ZREM", key.leaving, player)
    -- The scorer needs the address of all who are in the round.
    if not has(key.roster, player) then call("HDEL", key.addresses, player) end
    emit("player_left", "player", seat, "reason", cjson.encode(reason))
  end
end

-- For one who is removed or deleted: they leave the standings.
local function forget_member(player)
  for _, holder in ipairs({key.totals, key.members, key.names}) do call("HDEL", holder, player) end
end

local function is_one_person_alone()
  local players = call("HKEYS", key.seen)
  return #players == 1 and not cjson.decode(call("HGET", key.seats, players[1])).bot
end

-- Give seats to the house players that belong here now, and take them from any others.
local function seat_house(standing)
  local wanted, stays = cjson.decode(call("HGET", key.room, "house_seats")), {}
  if standing and not is_one_person_alone() then wanted = {} end
  for _, house in ipairs(wanted) do stays[house] = true end
  for _, player in ipairs(call("HKEYS", key.seats)) do
    if is_house(player) and not stays[player] then
      take_seat(player, "left")
      -- In a standing channel it is company for one visitor, and starts afresh with the next.
      if standing then forget_member(player) end
    end
  end
  for _, house in ipairs(wanted) do
    if not has(key.seats, house) then give_seat(house, true) end
  end
end
