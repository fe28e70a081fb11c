-- Tell a channel that a player who sits in it, or hosts it, has a new name of their own.
-- KEYS: seats names
-- ARGV: player person
-- USES: events
-- Emits channel_changed.
if has(key.names, arg.player) then return end
if has(key.seats, arg.player) or call("HGET", key.room, "host") == arg.player then
  emit_change('["player_name"]', "player", arg.person)
end
