-- Taking a player's sheet out of the latest round. Their words stay stored.
-- USES: channel

local function drop_sheet(player)
  local phase = read_channel().phase
  local is_scored = phase == "scoring" or (phase == "review" and read_round().state == "scored")
  local seat = call("HGET", key.roster, player)
  if seat and not has(key.round, "basis") then
    -- The round has yet to move ratings, and their sheet still counts for that.
    call("HSET", key.round, "removed:" .. player, seat)
    if now < (read_round().ends_at or 0) then call("HSET", key.round, "cut_short:" .. player, 1) end
  end
  if call("HDEL", key.roster, player) == 1 and is_scored then
    score_afresh()
  end
end

-- Only while the round is being played.
local function restore_sheet(player)
  local seat = call("HGET", key.round, "removed:" .. player)
  if not seat or read_channel().phase ~= "playing" then return end
  call("HSET", key.roster, player, seat)
  call("HDEL", key.round, "removed:" .. player, "cut_short:" .. player)
end
