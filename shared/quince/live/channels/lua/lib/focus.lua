-- How far a channel is through its focus words. The room has those that its boards have held as
-- `shown`, and `list_waits` while the open match has yet to show some.
-- KEYS: room round deal

local function restart_list()
  call("HDEL", key.room, "shown", "list_waits")
  call("HINCRBY", key.room, "setup", 1)
  call("DEL", key.deal)
end

-- Whether each match is to show every word. Written boards may never hold some.
local function plays_whole_list()
  local room = pick(key.room, {"whole_list", "boards", "focus_words"})
  return room.whole_list == "1" and room.boards == "[]" and room.focus_words ~= "[]"
end

-- As a round of a match starts. One that shows nothing new ends the wait, so a match always ends.
local function note_waiting_words(is_first_round)
  local after = call("HGET", key.round, "shown") or ""
  local _, shown = string.gsub(after, "%S+", "")
  local gains = shown > 0 and after ~= call("HGET", key.room, "shown") and has(key.room, "list_waits")
  local listed = #cjson.decode(call("HGET", key.room, "focus_words") or "[]")
  if (is_first_round or gains) and shown < listed then
    call("HSET", key.room, "list_waits", 1)
  else
    call("HDEL", key.room, "list_waits")
  end
end

local function needs_another_round()
  return has(key.room, "list_waits") and plays_whole_list()
end
