-- A match is a run of rounds. The room has the latest one's number as `match`, how many of its
-- rounds have begun as `match_round`, and `match_open` until it is over. An open match may also have:
--   `match_finishing`  the host has ended it, and its podium waits only for the scorer
--   `match_cut`        it ends with this review, with no podium, and the next round begins another
--   `match_early`      it is the one that `starts_at` planned, and the host began it sooner
-- KEYS: room round matches sums
-- ARGV: room
-- USES: core/outbox focus

local function note_match(match, first_round, last_round, finished)
  call("HSET", key.matches, int(match), cjson.encode({
    number = match, first_round = first_round, last_round = last_round, finished = finished,
  }))
end

-- Returns its number.
local function close_match()
  local match = cjson.decode(call("HGET", key.matches, call("HGET", key.room, "match")))
  note_match(match.number, match.first_round, match.last_round, true)
  call("HDEL", key.room, "match_open", "match_finishing", "match_cut", "match_early")
  send_to_archive("match", arg.room, int(match.number))
  return int(match.number)
end

-- Have the next round begin a new match. A round's points can change until its review is over.
local function cut_match(phase)
  if not has(key.room, "match_open") or has(key.room, "match_cut") then return end
  if plays_whole_list() then restart_list() end
  if phase == "idle" or phase == "waiting" then close_match() else call("HSET", key.room, "match_cut", 1) end
end

-- Count the round that is starting into a match, if `rounds` asks for one. Returns its place as JSON.
local function count_into_match(number, rounds)
  if not rounds then
    if has(key.room, "match_open") then close_match() end
    return "null"
  end
  if not has(key.room, "match_open") then
    local before = int(call("HINCRBY", key.room, "match", 1) - 1)
    call("HSET", key.room, "match_open", "1", "match_round", 0)
    -- Redis kept it while it was the latest, so that its podium needed no SQL.
    if has(key.matches, before) then send_to_archive("match", arg.room, before) end
  end
  local match, round = tonumber(call("HGET", key.room, "match")), call("HINCRBY", key.room, "match_round", 1)
  note_match(match, number - round + 1, number, false)
  note_waiting_words(round == 1)
  local of = math.max(rounds, needs_another_round() and round + 1 or round)
  local place = cjson.encode({number = match, round = round, of = of})
  call("HSET", key.round, "match", place)
  return place
end

-- The channel's present `rounds` decides, so a host can lengthen or shorten a match.
local function is_match_over(channel)
  local rounds = tonumber(channel.rules.rounds)
  return rounds and has(key.room, "match_open") and not needs_another_round()
    and tonumber(call("HGET", key.room, "match_round")) >= rounds
end
