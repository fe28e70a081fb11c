-- An `owner` is "ADDRESS PLAYER", or "" with the limits off. An address's quota is as much as is
-- still free for all others, so it can never take the last of it. A player's is a part of that.
-- KEYS: space held written measurements

local SLACK = SLACK_PERCENT / 100

local function address_and_player(owner)
  local address, player = string.match(owner, "(%S+) (%S+)")
  return "address:" .. address, "player:" .. player
end

-- Returns a reason and its values if the owner is over `slack` times a quota. With no `slack` this
-- is for something new. What is under way has some, so that a round that began can be finished.
local function over_quota(owner, slack)
  if not owner or owner == "" then return end
  slack = slack or 1
  local address, player = address_and_player(owner)
  local free, least = unpack(call("HMGET", key.space, "free", "least"))
  if not least then return end -- No scheduler has looked yet.
  local held = call("ZMSCORE", key.held, address, player)
  if tonumber(held[2] or 0) > slack * math.max(free / PLAYERS_IN_QUOTA, tonumber(least)) then
    return "player_over_share"
  elseif tonumber(held[1] or 0) > slack * math.max(tonumber(free), tonumber(least)) then
    return "address_over_share"
  end
  local refilled_at = call("ZMSCORE", key.written, address, player)
  local early = math.max(tonumber(refilled_at[1] or 0), tonumber(refilled_at[2] or 0)) - now - slack * WRITTEN_AHEAD_MS
  if early <= 0 then return end
  return "too_much_archived", {retry_after = math.ceil(math.min(early, WRITTEN_AHEAD_MS) / 1000)}
end

-- Returns a refusal or nil.
local function check_quota(owner, slack)
  local reason, values = over_quota(owner, slack)
  return reason and refuse(reason, values)
end

local function add_usage(owner, bytes)
  for _, user in ipairs({address_and_player(owner)}) do
    if tonumber(call("ZINCRBY", key.held, int(bytes), user)) <= 0 then call("ZREM", key.held, user) end
  end
end

-- `usage` is the key of the subject's usage.
local function measure_soon(subject, usage)
  call("HSET", usage, "at", int(now))
  call("ZADD", key.measurements, "LT", int(now + MEASURE_MS), subject)
end

local function charge(owner, bytes, subject, usage)
  if not owner or owner == "" then return end
  call("HINCRBY", usage, owner, int(bytes))
  call("HINCRBY", key.space, "free", int(-bytes))
  add_usage(owner, bytes)
  measure_soon(subject, usage)
  -- The database keeps things for good, so its limit is a rate: see `rates.lua` for the method.
  local address, player = address_and_player(owner)
  local refilled_at = call("ZMSCORE", key.written, address, player)
  call("ZADD", key.written,
    int(math.max(tonumber(refilled_at[1] or 0), now) + bytes * DAY_MS / ADDRESS_BYTES_A_DAY), address,
    int(math.max(tonumber(refilled_at[2] or 0), now) + bytes * DAY_MS / PLAYER_BYTES_A_DAY), player)
end
