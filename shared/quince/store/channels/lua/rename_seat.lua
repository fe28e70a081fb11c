-- Show a player's present name on their seat, or as the host's. `was` is their name before.
-- KEYS: player seats roster
-- ARGV: player was
-- USES: events
-- Emits channel_changed.
local player = pick(key.player, {"name", "bot"})
if not player.name then return end
local function rename(holder)
  local json = call("HGET", holder, arg.player)
  if not json then return false end
  local seat = cjson.decode(json)
  seat.name = player.name
  call("HSET", holder, arg.player, cjson.encode(seat))
  return true
end

rename(key.roster)
if rename(key.seats) or call("HGET", key.room, "host") == arg.player then
  local person = {id = arg.player, name = player.name, bot = player.bot == "1"}
  emit_change('["player_name"]', "player", cjson.encode(person), "was", cjson.encode(arg.was))
end
