-- Show a player's present name on their seat.
-- KEYS: player seats roster
-- ARGV: player
-- USES: events
-- Emits channel_changed.
local name = call("HGET", key.player, "name")
local function rename(holder)
  local json = name and call("HGET", holder, arg.player)
  if not json then return false end
  local seat = cjson.decode(json)
  seat.name = name
  call("HSET", holder, arg.player, cjson.encode(seat))
  return true
end

rename(key.roster)
if rename(key.seats) then emit_change() end
