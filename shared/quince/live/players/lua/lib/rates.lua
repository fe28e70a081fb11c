-- A rate is "INTERVAL BURST": one request each INTERVAL microseconds, in bursts of up to BURST.
-- Its key holds the time at which the allowance has refilled, and goes by itself a minute later.
-- USES: core/full

-- `allowances` are pairs of a key and a rate. Returns a refusal if one has no request left, or else
-- nil and what `count_request` takes.
local function check_rates(allowances)
  local micros, refilled_at = now * 1000, {}
  for _, allowance in ipairs(allowances) do
    local name, interval, burst = allowance[1], string.match(allowance[2], "(%d+) (%d+)")
    if not interval then break end -- The limits are off.
    local stored = tonumber(call("GET", name) or 0)
    -- Further ahead than an empty allowance can be, it was stored before the clock was set back.
    if stored > micros + interval * burst then stored = micros end
    refilled_at[name] = math.max(stored, micros) + interval
    local early = refilled_at[name] - interval * burst - micros
    if early > 0 then return refuse("rate_limited", {retry_after = math.ceil(early / 1000000)}) end
  end
  return nil, refilled_at
end

local function count_request(refilled_at)
  for name, micros in pairs(refilled_at) do
    -- A Redis that takes no write at all must still let players read.
    redis.pcall("SET", name, int(micros), "PX", int(micros / 1000 - now + 60000))
  end
end

-- Takes one request from each allowance, or from none. Returns a refusal or nil.
local function spend(allowances)
  local refusal, refilled_at = check_rates(allowances)
  if refusal or not next(refilled_at) then return refusal end
  even_if_full()
  count_request(refilled_at)
end
