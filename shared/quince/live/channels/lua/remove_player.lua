-- Take `unwanted` out of a channel for good. The current round is scored without them, and
-- the code that they know stops working.
-- ARGV: player unwanted is_house
-- USES: channel host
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
  local phase = read_channel().phase
  local is_scored = phase == "scoring" or (phase == "review" and read_round().state == "scored")
  local seat = call("HGET", key.roster, arg.unwanted)
  if seat and not has(key.round, "basis") then
    -- The round has yet to move ratings, and their sheet still counts for that.
    call("HSET", key.round, "removed:" .. arg.unwanted, seat)
    if now < (read_round().ends_at or 0) then call("HSET", key.round, "cut_short:" .. arg.unwanted, 1) end
  end
  if call("HDEL", key.roster, arg.unwanted) == 1 and is_scored then
    -- A scorer may be at work on the old roster. Its commit must not count.
    call("HSET", key.round, "least_revision", revise_round())
  end
end
settle()
