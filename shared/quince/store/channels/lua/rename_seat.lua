-- Show a player's present name on their seat, or as the host's. `was` is their name before.
-- KEYS: player seats roster members
-- ARGV: was
-- USES: events names copies
-- Emits channel_changed.
local player = pick(key.player, {"name", "bot"})
if not player.name or not exists(key.room) then return end
local was_masked = has(key.names, arg.player)
local name, is_given = name_here(player.name)
if is_given or (was_masked and name == arg.mask) then return end

edit_seat({key.seats, key.roster, key.members}, arg.player, "name", name)
if has(key.seats, arg.player) or call("HGET", key.room, "host") == arg.player then
  local person = cjson.encode({id = arg.player, name = name, bot = player.bot == "1"})
  local may_say = arg.was ~= "" and not was_masked
  emit_change('["player_name"]', "player", person, "was", may_say and cjson.encode(arg.was) or "null")
end
