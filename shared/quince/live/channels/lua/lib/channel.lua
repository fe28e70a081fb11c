-- A channel's phases: idle, waiting, playing, scoring, review, playing again, and so on. The last
-- review of a match leads to finished.
-- KEYS: room deal history results suggestions
-- USES: core/timers core/outbox events rounds/round seats matches rounds/progress rounds/counts taking

local function read_channel()
  local phase, ends_at, number, rules, standing, starts_at =
    unpack(call("HMGET", key.room, "phase", "ends_at", "number", "rules", "standing", "starts_at"))
  return phase and {
    phase = phase,
    ends_at = tonumber(ends_at),
    number = tonumber(number),
    rules = cjson.decode(rules),
    standing = standing == "1",
    starts_at = tonumber(starts_at),
  }
end

-- With no `seconds`, the phase has no end that a clock decides. Returns the end as JSON.
local function enter(phase, seconds)
  seconds = tonumber(seconds)
  local ends_at = seconds and int(now + seconds * 1000)
  call("HSET", key.room, "phase", phase, "ends_at", ends_at or "")
  return ends_at or "null"
end

local function is_between_rounds(channel)
  return channel.phase == "waiting" or channel.phase == "review"
end

local function count_down(channel)
  local planned = channel.starts_at and math.max(channel.starts_at - now, 0) / 1000
  local ends_at = enter("waiting", planned or channel.rules.start_seconds)
  emit("countdown_started", "number", channel.number + 1, "ends_at", ends_at)
end

-- After `starts_at` has changed.
local function reschedule()
  local channel = read_channel()
  call("HDEL", key.room, "match_early")
  if channel.phase == "waiting" then count_down(channel) end
end

-- Words that are on their way still have their grace.
local function stop_round(channel)
  if channel.phase ~= "playing" or now >= channel.ends_at then return end
  call("HSET", key.round, "ends_at", int(now), "stopped_ms", int(now - read_round().started_at))
  enter("playing", 0)
end

-- A review ends only once every vote is in the totals, and a round needs its board.
local function can_move_on(channel)
  local round = read_round()
  return round.scored == round.revision and (seated() == 0 or exists(key.deal) or is_match_over(channel))
end

-- The results are final, so they go to the archive, and the words that votes let in count toward
-- the operator's suggestions.
local function end_review()
  local channel = read_channel()
  if channel.phase == "review" then send_to_archive("round", arg.room, channel.number) end
  local language, voted_in = unpack(call("HMGET", key.round, "language", "voted_in"))
  for word in string.gmatch(voted_in or "", "[^\n]+") do
    call("ZINCRBY", key.suggestions, 1, language .. " " .. word)
  end
  call("ZREMRANGEBYRANK", key.suggestions, 0, -KEPT_SUGGESTIONS - 1)
  call("HDEL", key.round, "voted_in")
  if has(key.room, "match_cut") then close_match() end
end

local function has_come(time)
  return time and time <= now
end

-- The latest match is the one that `starts_at` planned.
local function fulfil_schedule()
  call("HSET", key.room, "starts_at", "null", "planned_match", call("HGET", key.room, "match") or 0)
end

local function finish_match()
  if has(key.room, "match_early") and has_come(read_channel().starts_at) then fulfil_schedule() end
  call("HDEL", key.room, "match_cut")
  if plays_whole_list() then restart_list() end
  end_review()
  enter("finished")
  emit("match_ended", "number", close_match())
end

-- Once `starts_at` has come, nothing waits for the host, and a match left from before gives way.
local function keep_schedule(channel)
  if not has_come(channel.starts_at) or has(key.room, "match_early") then return end
  cut_match(channel.phase)
  if channel.phase == "review" and not channel.ends_at then enter("review", 0) end
  if channel.phase == "finished" and seated() > 0 then count_down(channel) end
end

-- Every script that changes a channel ends here: the timers follow from the state alone.
local function settle()
  if has(key.room, "match_finishing") then
    local round = read_round()
    if round.state ~= "open" and round.scored == round.revision then finish_match() end
  end
  local channel = read_channel()
  if channel.starts_at then
    keep_schedule(channel)
    channel = read_channel()
  end
  local review_runs = channel.phase == "review" and channel.ends_at and channel.ends_at > now
  if is_between_rounds(channel) and seated() == 0 and not review_runs and can_move_on(channel) then
    if is_match_over(channel) then
      finish_match()
    else
      end_review()
      enter("idle")
      emit("channel_idle")
    end
    channel = read_channel()
  end
  if channel.phase ~= "playing" and channel.phase ~= "scoring" then seat_house(channel.standing) end

  local due = channel.ends_at
  if channel.phase == "playing" then
    due = next_house_find() or due + GRACE_MS
  elseif due and due <= now and not can_move_on(channel) then
    due = nil
  end
  local planned = math.max(channel.starts_at or now, now)
  if planned > now then due = math.min(due or planned, planned) end
  set_timer("clock", arg.room, due)
  call("HDEL", key.room, "unused")
  set_timer("expire", arg.room, not channel.standing and planned + CHANNEL_LIFE_MS or nil)
  want_job("deal", arg.room, channel.phase ~= "idle" and not exists(key.deal))
end

local function begin_review(number, summary)
  call("HSET", key.history, number, summary)
  return enter("review", read_channel().rules.review_seconds)
end

local function void_round(number)
  local summary = '{"number":' .. number .. ',"ended_at":' .. int(now) .. ',"voided":true}'
  emit("round_voided", "number", number, "ends_at", begin_review(number, summary))
end

local function start_round(number)
  end_review()
  call("RENAME", key.deal, key.round)
  call("HSET", key.room, "number", number)
  call("HINCRBY", key.room, "turn", 1)
  local board, rules = unpack(call("HMGET", key.round, "board", "rules"))
  open_round(number, cjson.decode(rules))
  local match = count_into_match(number, tonumber(cjson.decode(rules).rounds))
  local starts_at = read_channel().starts_at
  if has_come(starts_at) then
    fulfil_schedule()
  elseif starts_at and match ~= "null" and cjson.decode(match).round == 1 and starts_at - now <= EARLY_START_MS then
    call("HSET", key.room, "match_early", 1)
  end
  call("HSET", key.round, "teams", call("HGET", key.room, "teams") or "[]")
  if not board then
    mark_scored(read_round(), 0, "voided")
    return void_round(number)
  end
  call("HSET", key.room, "shown", call("HGET", key.round, "shown") or "")
  for _, player in ipairs(call("HKEYS", key.addresses)) do
    if not has(key.seats, player) then call("HDEL", key.addresses, player) end
  end
  for player, seat in pairs(hash(key.seats)) do
    call("HSET", key.roster, player, seat)
    if is_house(player) then schedule_progress(select(2, words_so_far(player)) or now) end
  end
  local ends_at = enter("playing", cjson.decode(rules).round_seconds)
  emit("round_started", "number", number, "board", board, "rules", rules, "match", match, "ends_at", ends_at,
    "left", call("HGET", key.round, "left") or "null")
end

local function end_round(channel)
  close_round(math.min(now, channel.ends_at))
  set_timer("progress", arg.room, nil)
  enter("scoring")
  emit("round_ended", "number", channel.number)
end

-- Make the transition that is due, if there is one.
local function advance()
  local channel = read_channel()
  if channel.phase == "playing" then play_house() end
  if not channel.ends_at or now < channel.ends_at then return end
  if channel.phase == "playing" then
    if now >= channel.ends_at + GRACE_MS then end_round(channel) end
  elseif can_move_on(channel) then
    if is_match_over(channel) then return finish_match() end
    for player, number in pairs(hash(key.seen)) do
      if channel.number - number >= SILENT_ROUNDS then take_seat(player, "lapsed") end
    end
    seat_house(channel.standing)
    if seated() > 0 then start_round(channel.number + 1) end
  end
end
