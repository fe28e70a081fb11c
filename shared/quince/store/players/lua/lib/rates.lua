-- A rate is "INTERVAL BURST": one request each INTERVAL microseconds, with BURST in hand. Its key
-- holds the time at which the allowance is whole again, and goes by itself then.

-- Takes one request from each of the key and rate pairs, or from none. Returns a refusal or nil.
local function spend(allowances)
  local micros, whole_at = now * 1000, {}
  for at, allowance in ipairs(allowances) do
    local interval, burst = string.match(allowance[2], "(%d+) (%d+)")
    if not interval then return nil end -- The limits are off.
    whole_at[at] = math.max(tonumber(call("GET", allowance[1]) or 0), micros) + interval
    local early = whole_at[at] - interval * burst - micros
    if early > 0 then return refuse("rate_limited", nil, math.ceil(early / 1000000)) end
  end
  for at, allowance in ipairs(allowances) do
    -- A full Redis refuses this write. It must still let players read, leave and delete.
    redis.pcall("SET", allowance[1], int(whole_at[at]), "PX", int((whole_at[at] - micros) / 1000 + 1))
  end
end
