-- Take a player's seat away. Their words stay in the round.
-- ARGV: player
-- USES: channel
-- Emits player_left, and perhaps channel_idle.
if not exists(key.room) then return refuse("not_found") end
if not has(key.seats, arg.player) then return end
take_seat(arg.player, "left")
settle()
