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
