-- Rounds in which a word belongs to its first finder. `taking.py` says what a find holds, and
-- writes the round's `left` and `house_finds`.
-- KEYS: round roster taken
-- USES: events rounds/round rounds/words rounds/progress

local function take(player, find, at_ms)
  store_word(player, find.word, at_ms, count_words(player) + 1, table.concat(find.path, ","), find.typed or "")
  find.player, find.place, find.typed, find.at_ms = player, call("HLEN", key.taken), nil, nil
  call("HSET", key.taken, find.word, cjson.encode(find))

  local left = find.common and call("HGET", key.round, "left")
  if left then
    left = cjson.decode(left)
    local length = int(select(2, string.gsub(find.word, "[^\128-\191]", ""))) -- In letters, not bytes.
    left.words, left.by_length[length] = left.words - 1, left.by_length[length] - 1
    call("HSET", key.round, "left", cjson.encode(left))
  end
  return find
end

-- Nil in a round with no goal.
local function words_left()
  return cjson.decode(call("HGET", key.round, "left") or "{}").words
end

-- No event is large, because a reader may ask for the whole log at once.
local function announce(finds)
  local round = pick(key.round, {"number", "left"})
  for first = 1, #finds, WORDS_AN_EVENT do
    local some = {unpack(finds, first, math.min(first + WORDS_AN_EVENT - 1, #finds))}
    emit("words_taken", "number", round.number, "words", cjson.encode(some), "left", round.left or "null")
  end
  if #finds > 0 then schedule_progress(now) end
end

-- When a house player next finds a word, if that is within the round.
local function next_house_find()
  local round = pick(key.round, {"started_at", "ends_at", "house_ms"})
  local due = tonumber(round.house_ms) and round.started_at + round.house_ms
  if due and due <= tonumber(round.ends_at) then return due end
end

-- House players take the words whose time has come, but leave the last word of a goal to people.
local function play_house()
  if (next_house_find() or math.huge) > now then return end
  local round, finds, later = read_round(), {}, {}
  for _, find in ipairs(cjson.decode(call("HGET", key.round, "house_finds"))) do
    if round.started_at + find.at_ms > math.min(now, round.ends_at) then
      later[#later + 1] = find
    elseif has(key.roster, find.player) and not has(key.taken, find.word)
      and not (find.common and words_left() == 1) then
      finds[#finds + 1] = take(find.player, find, find.at_ms)
    end
  end
  call("HSET", key.round, "house_finds", cjson.encode(later), "house_ms", later[1] and int(later[1].at_ms) or "")
  announce(finds)
end
