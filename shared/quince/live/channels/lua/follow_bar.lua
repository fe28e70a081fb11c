-- Have a public channel treat a barred player as removed, and an unbarred one as before. Their
-- total is kept meanwhile, which tells them from one whom the host removed. A round that has been
-- scored stays as it is, so that undoing the bar gives all of it back.
-- KEYS: player
-- ARGV: player
-- USES: channel sheets core/full
-- Emits player_left, or channel_changed if they have no seat.
if call("HGET", key.room, "private") ~= "" or not has(key.totals, arg.player) then return end
even_if_full()
if call("HGET", key.player, "barred") ~= "1" then
  call("SREM", key.removed, arg.player)
  restore_sheet(arg.player)
elseif call("SADD", key.removed, arg.player) == 1 then
  if not has(key.seats, arg.player) then emit_change('["player_removed"]') end
  take_seat(arg.player, "removed")
  if not has(key.round, "basis") then drop_sheet(arg.player) end
  settle()
end
