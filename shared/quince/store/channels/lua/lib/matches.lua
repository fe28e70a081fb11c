-- A match is a run of rounds. The room has the latest one's number as `match`, how many of its
-- rounds have begun as `match_round`, and `match_open` until it is over.
-- KEYS: room round matches sums archive

local function note_match(match, first_round, last_round, finished)
  call("HSET", key.matches, int(match), cjson.encode({
    number = match, first_round = first_round, last_round = last_round, finished = finished,
  }))
end

-- Returns its number.
local function close_match()
  local match = cjson.decode(call("HGET", key.matches, call("HGET", key.room, "match")))
  note_match(match.number, match.first_round, match.last_round, true)
  call("HDEL", key.room, "match_open")
  return int(match.number)
end

-- Count the round that is starting into a match, if `rounds` asks for one. Returns its place as JSON.
local function count_into_match(number, rounds)
  if not rounds then
    if has(key.room, "match_open") then close_match() end
    return "null"
  end
  if not has(key.room, "match_open") then
    local dropped = call("HINCRBY", key.room, "match", 1) - KEPT_MATCHES
    call("HSET", key.room, "match_open", "1", "match_round", 0)
    if dropped > 0 and not exists(key.archive) then
      call("HDEL", key.matches, int(dropped))
      call("HDEL", key.sums, int(dropped))
    end
  end
  local match, round = tonumber(call("HGET", key.room, "match")), call("HINCRBY", key.room, "match_round", 1)
  note_match(match, number - round + 1, number, false)
  local place = cjson.encode({number = match, round = round, of = rounds})
  call("HSET", key.round, "match", place)
  return place
end

-- The channel's present `rounds` decides, so a host can lengthen or shorten a match.
local function is_match_over(channel)
  local rounds = tonumber(channel.rules.rounds)
  return rounds and has(key.room, "match_open") and tonumber(call("HGET", key.room, "match_round")) >= rounds
end
