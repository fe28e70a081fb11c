-- Move a room's times back, as the clock was set back by about `step`. Only what seems to have
-- begun in the future moves, so this is safe to repeat, and spares what began since the step.
-- ARGV: kind step
-- USES: channels/channel games/game
even_if_full()

local function rewind(name, begun, fields)
  if not begun or tonumber(begun) <= now then return end
  local by = math.max(tonumber(arg.step), begun - now)
  for field, time in pairs(pick(name, fields)) do
    if tonumber(time) then call("HSET", name, field, int(time - by)) end
  end
end

for _, task in ipairs({"deal", "score", "progress", "leave"}) do
  call("ZADD", key.timers, "XX", "LT", int(now), task .. ":" .. arg.room)
end
if not exists(key.room) then return end
local round = read_round()
if is_unfinished(round) then
  rewind(key.round, round.started_at, {"started_at", "ends_at", "paused_at", "progress_at"})
end
if arg.kind == "game" then
  rewind(key.room, call("HGET", key.room, "started_at"), {"started_at"})
  return set_game_timer()
end
local channel = read_channel()
local seconds = tonumber(channel.rules[channel.phase == "review" and "review_seconds" or "start_seconds"])
local begun = channel.ends_at and channel.ends_at - (seconds or 0) * 1000
-- A countdown to `starts_at` ends at a time of day, and not after a length of time.
if not (channel.phase == "waiting" and channel.starts_at) then
  rewind(key.room, channel.phase == "playing" and round.started_at or begun, {"ends_at"})
end
for _, player in ipairs(call("ZRANGEBYSCORE", key.leaving, int(now + arg.step), "+inf")) do
  call("ZINCRBY", key.leaving, int(-arg.step), player)
end
settle()
