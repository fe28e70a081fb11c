-- Take `unwanted` out of a channel for good. The current round is scored without them, and
-- the code that they know stops working.
-- ARGV: player unwanted is_house
-- USES: channel host sheets
-- Emits player_left, or channel_changed if they have no seat.
local refusal = check_host(arg.player)
if refusal then return refusal end
if call("SISMEMBER", key.removed, arg.unwanted) == 1 then return end
if arg.is_house ~= "" then
  return refuse("house_player")
elseif not has(key.totals, arg.unwanted) then
  return refuse("never_seated")
end
if is_host(arg.unwanted) then
  take_seat(arg.player, "left")
else
  call("SADD", key.removed, arg.unwanted)
  call("HDEL", key.room, "code")
  forget_member(arg.unwanted)
  if not has(key.seats, arg.unwanted) then emit_change('["player_removed"]') end
  take_seat(arg.unwanted, "removed")
  send_to_archive("player", arg.unwanted) -- This round may have moved their rating already.
  drop_sheet(arg.unwanted)
end
settle()
