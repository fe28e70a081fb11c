-- KEYS: room
-- ARGV: player

-- Returns a refusal, or nil if `player` hosts the channel.
local function check_host()
  local host = call("HGET", key.room, "host")
  if not host then return refuse("not_found") end
  if host ~= arg.player then return refuse("forbidden") end
end
