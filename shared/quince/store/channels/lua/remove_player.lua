-- Take `unwanted` out of a channel for good. The round in hand is scored without them.
-- ARGV: unwanted
-- USES: channel host
-- Emits player_left.
local refusal = check_host()
if refusal then return refusal end
if call("SISMEMBER", key.removed, arg.unwanted) == 1 then return end
if is_house(arg.unwanted) then
  return refuse("house_player")
elseif not has(key.totals, arg.unwanted) then
  return refuse("never_seated")
end
if arg.unwanted == arg.player then
  take_seat(arg.player, "left")
else
  call("SADD", key.removed, arg.unwanted)
  forget_member(arg.unwanted)
  take_seat(arg.unwanted, "removed")
  local phase = read_channel().phase
  local is_scored = phase == "scoring" or (phase == "review" and read_round().state == "scored")
  if call("HDEL", key.roster, arg.unwanted) == 1 and is_scored then
    -- A scorer may be at work on the old roster. Its commit must not count.
    call("HSET", key.round, "least_revision", revise_round())
  end
end
settle()
