-- A seat is JSON: {id, name, bot, since}. `seen` has a field for each seated player.
-- KEYS: seats seen totals
-- USES: events

local function seated()
  return call("HLEN", key.seen)
end

local function give_seat(player, seat)
  call("HSET", key.seats, player, seat)
  call("HSETNX", key.totals, player, 0)
  emit("player_joined", "player", seat)
end

local function take_seat(player, reason)
  local seat = call("HGET", key.seats, player)
  if seat then
    call("HDEL", key.seats, player)
    call("HDEL", key.seen, player)
    emit("player_left", "player", seat, "reason", cjson.encode(reason))
  end
end
