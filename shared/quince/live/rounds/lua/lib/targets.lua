-- A game with a goal or hints lists the words to find in `targets`, as "WORD:PATH", shortest first.
-- KEYS: round
-- USES: words

local function each_target()
  return string.gmatch(call("HGET", key.round, "targets") or "", "([^ :]+):([^ ]+)")
end

local function first_unfound(player)
  for word, path in each_target() do
    if not has_word(player, word) then return word, path end
  end
end
