-- A player's seat is copied into the roster and among the members.

-- Set one field in each of `holders` that has the player.
local function edit_seat(holders, player, field, value)
  for _, holder in ipairs(holders) do
    local json = call("HGET", holder, player)
    if json then
      local seat = cjson.decode(json)
      seat[field] = value
      call("HSET", holder, player, cjson.encode(seat))
    end
  end
end
