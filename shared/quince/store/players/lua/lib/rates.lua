-- A rate is "INTERVAL BURST": one request each INTERVAL microseconds, with BURST in hand. Its key
-- holds the time at which the allowance is whole again, and goes by itself a minute later.
-- USES: core/full

-- `allowances` are pairs of a key and a rate. Returns a refusal if one has no request left, or else
-- nil and what `count_request` takes.
local function check_rates(allowances)
  local micros, whole_at = now * 1000, {}
  for _, allowance in ipairs(allowances) do
    local name, interval, burst = allowance[1], string.match(allowance[2], "(%d+) (%d+)")
    if not interval then break end -- The limits are off.
    whole_at[name] = math.max(tonumber(call("GET", name) or 0), micros) + interval
    local early = whole_at[name] - interval * burst - micros
    if early > 0 then return refuse("rate_limited", {retry_after = math.ceil(early / 1000000)}) end
  end
  return nil, whole_at
end

local function count_request(whole_at)
  for name, micros in pairs(whole_at) do
    -- A Redis that takes no write at all must still let players read.
    redis.pcall("SET", name, int(micros), "PX", int(micros / 1000 - now + 60000))
  end
end

-- Takes one request from each allowance, or from none. Returns a refusal or nil.
local function spend(allowances)
  local refusal, whole_at = check_rates(allowances)
  if refusal or not next(whole_at) then return refusal end
  even_if_full()
  count_request(whole_at)
end
