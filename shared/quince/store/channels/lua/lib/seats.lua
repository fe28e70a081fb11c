-- A seat is JSON: {id, name, bot, since}. `seen` has a field for each seated player, which
-- a house player is not.
-- KEYS: room seats seen totals removed
-- USES: events

local function seated()
  return call("HLEN", key.seen)
end

local function is_house(player)
  return string.sub(player, 1, 6) == "house-"
end

local function give_seat(player, name, bot)
  local since = tonumber(call("HGET", key.room, "cursor"))
  local seat = cjson.encode({id = player, name = name, bot = bot, since = since})
  call("HSET", key.seats, player, seat)
  call("HSETNX", key.totals, player, 0)
  emit("player_joined", "player", seat)
  return seat
end

local function take_seat(player, reason)
  local seat = call("HGET", key.seats, player)
  if seat then
    call("HDEL", key.seats, player)
    call("HDEL", key.seen, player)
    emit("player_left", "player", seat, "reason", cjson.encode(reason))
  end
end

local function is_one_person_alone()
  local players = call("HKEYS", key.seen)
  return #players == 1 and not cjson.decode(call("HGET", key.seats, players[1])).bot
end

-- Give seats to the house players that belong here now, and take them from any others.
local function seat_house(standing)
  local wanted, stays = cjson.decode(call("HGET", key.room, "house_seats")), {}
  if standing and not is_one_person_alone() then wanted = {} end
  for _, house in ipairs(wanted) do stays[house.id] = true end
  for _, player in ipairs(call("HKEYS", key.seats)) do
    if is_house(player) and not stays[player] then
      take_seat(player, "left")
      call("HDEL", key.totals, player)
    end
  end
  for _, house in ipairs(wanted) do
    if not has(key.seats, house.id) then give_seat(house.id, house.name, true) end
  end
end
