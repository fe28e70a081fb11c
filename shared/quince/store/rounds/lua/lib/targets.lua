-- A game with a goal or hints lists its common words in `targets`, as "WORD:PATH", shortest first.
-- KEYS: round
-- USES: words

local function has_word(player, word)
  return call("ZLEXCOUNT", key.words, range_of(player .. " " .. word)) > 0
end

local function each_target()
  return string.gmatch(call("HGET", key.round, "targets") or "", "([^ :]+):([^ ]+)")
end

local function first_unfound(player)
  for word, path in each_target() do
    if not has_word(player, word) then return word, path end
  end
end
