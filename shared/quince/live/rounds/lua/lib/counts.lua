-- How many words someone has so far. A recording, such as a house player's, has all of its words
-- from the start, and the round keeps their times.
-- KEYS: round
-- USES: words

-- Returns the count and, for a recording, the time of its next word if it has one.
local function words_so_far(player)
  local times = call("HGET", key.round, "times:" .. player)
  if not times then return count_words(player) end
  times = cjson.decode(times)
  local state, started_at, paused_at = unpack(call("HMGET", key.round, "state", "started_at", "paused_at"))
  local stopped_ms = tonumber(call("HGET", key.round, "stopped_ms"))
  if stopped_ms then
    while #times > 0 and times[#times] > stopped_ms do times[#times] = nil end
  elseif state == "open" or state == "paused" then
    local elapsed = (paused_at or now) - started_at
    for place, at in ipairs(times) do
      if at > elapsed then return place - 1, now + at - elapsed end
    end
  end
  return #times
end
