-- Take `unwanted` out of a channel for good. Their words in the round under way stay.
-- ARGV: unwanted
-- USES: channel host
-- Emits player_left.
local refusal = check_host()
if refusal then return refusal end
if call("SISMEMBER", key.removed, arg.unwanted) == 1 then return end
if is_house(arg.unwanted) then
  return refuse("not_found", "That is a house player. Change `house_players` instead.")
elseif not has(key.totals, arg.unwanted) then
  return refuse("not_found", "That player has never had a seat here.")
end
if arg.unwanted == arg.player then
  take_seat(arg.player, "left")
else
  call("SADD", key.removed, arg.unwanted)
  call("HDEL", key.totals, arg.unwanted)
  take_seat(arg.unwanted, "removed")
end
settle()
