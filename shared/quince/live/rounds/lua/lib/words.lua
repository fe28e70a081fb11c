-- Everybody's words are one sorted set in byte order, so one player's list is a range.
-- KEYS: words

-- The bounds of the members that start with `prefix` and a space.
local function range_of(prefix)
  return "[" .. prefix .. " ", "(" .. prefix .. "!"
end

local function count_words(player)
  return call("ZLEXCOUNT", key.words, range_of(player))
end

local function list_words(player)
  return call("ZRANGEBYLEX", key.words, range_of(player))
end

local function has_word(player, word)
  return call("ZLEXCOUNT", key.words, range_of(player .. " " .. word)) > 0
end

-- `typed` is "" where the player wrote the word just as it is folded.
local function store_word(player, word, at_ms, ordinal, path, typed)
  local member = player .. " " .. word .. " " .. int(at_ms) .. " " .. ordinal .. " " .. path
  call("ZADD", key.words, 0, typed == "" and member or member .. " " .. typed)
end
