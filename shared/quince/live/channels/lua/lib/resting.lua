-- KEYS: usage
-- USES: channel players/quota

-- A channel whose maker is over a quota gets no further board. Once play is over everybody leaves,
-- and joining again says why. Returns whether that is so.
local function rests()
  if not over_quota(call("HGET", key.usage, "owner")) then return false end
  local phase = read_channel().phase
  if phase ~= "playing" and phase ~= "scoring" then
    for _, player in ipairs(call("HKEYS", key.seen)) do take_seat(player, "lapsed") end
    settle()
  end
  return true
end
