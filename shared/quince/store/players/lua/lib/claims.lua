-- A `payer` is "ADDRESS PLAYER", or "" with the limits off. An address may hold as much as is still
-- free for all others, so it can never take the last of it. A player may hold a part of that.
-- KEYS: space held written weighings archive

local SLACK = SLACK_PERCENT / 100

local function holders_of(payer)
  local address, player = string.match(payer, "(%S+) (%S+)")
  return "address:" .. address, "player:" .. player
end

-- Returns a reason and its values if the payer is over `slack` times a share. With no `slack` this
-- is for something new. What is under way has some, so that a round that began can be finished.
local function over_share(payer, slack)
  if not payer or payer == "" then return end
  slack = slack or 1
  local address, player = holders_of(payer)
  local free, least = unpack(call("HMGET", key.space, "free", "least"))
  if not least then return end -- No scheduler has looked yet.
  local held = call("ZMSCORE", key.held, address, player)
  if tonumber(held[2] or 0) > slack * math.max(free / PLAYERS_IN_SHARE, tonumber(least)) then
    return "player_over_share"
  elseif tonumber(held[1] or 0) > slack * math.max(tonumber(free), tonumber(least)) then
    return "address_over_share"
  end
  local whole_at = call("ZMSCORE", key.written, address, player)
  local early = math.max(tonumber(whole_at[1] or 0), tonumber(whole_at[2] or 0)) - now - slack * WRITTEN_AHEAD_MS
  if early > 0 then return "too_much_archived", {retry_after = math.ceil(early / 1000)} end
end

-- Returns a refusal or nil.
local function check_share(payer, slack)
  local reason, values = over_share(payer, slack)
  return reason and refuse(reason, values)
end

local function hold(payer, bytes)
  for _, holder in ipairs({holders_of(payer)}) do
    if tonumber(call("ZINCRBY", key.held, int(bytes), holder)) <= 0 then call("ZREM", key.held, holder) end
  end
end

-- `claims` is the key of those on `subject`.
local function weigh_soon(subject, claims)
  call("HSET", claims, "at", int(now))
  call("ZADD", key.weighings, "LT", int(now + WEIGH_MS), subject)
end

local function claim(payer, bytes, subject, claims)
  if not payer or payer == "" then return end
  call("HINCRBY", claims, payer, int(bytes))
  call("HINCRBY", key.space, "free", int(-bytes))
  hold(payer, bytes)
  weigh_soon(subject, claims)
  if exists(key.archive) then
    -- The archive keeps things for good, so its limit is a rate: see `rates.lua` for the method.
    local address, player = holders_of(payer)
    local whole_at = call("ZMSCORE", key.written, address, player)
    call("ZADD", key.written,
      int(math.max(tonumber(whole_at[1] or 0), now) + bytes * DAY_MS / ADDRESS_BYTES_A_DAY), address,
      int(math.max(tonumber(whole_at[2] or 0), now) + bytes * DAY_MS / PLAYER_BYTES_A_DAY), player)
  end
end

-- The owner pays for all that grows in it and that no guest has claimed, such as its boards.
local function claim_as_owner(payer, bytes, subject, claims)
  if payer == "" then return end
  call("HSET", claims, "owner", payer)
  claim(payer, bytes + KEYS_BYTES, subject, claims)
end
