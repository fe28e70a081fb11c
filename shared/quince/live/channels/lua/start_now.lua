-- End a channel's countdown or review at once, or begin its next match. During a round it changes
-- nothing.
-- ARGV: player
-- USES: channel host
-- Refuses with nobody_seated. Emits match_ended, or round_started if the board is ready.
local refusal = check_host(arg.player)
if refusal then return refusal end
local channel = read_channel()
if channel.phase == "idle" then return refuse("nobody_seated") end
if channel.phase == "finished" then
  if seated() == 0 then return refuse("nobody_seated") end
  emit("countdown_started", "number", channel.number + 1, "ends_at", enter("waiting", 0))
  channel = read_channel()
end
if is_between_rounds(channel) then
  call("HSET", key.room, "ends_at", int(math.min(now, channel.ends_at or now)))
  advance()
  settle()
end
