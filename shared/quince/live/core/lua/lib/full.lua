-- KEYS: nothing

-- A full Redis refuses a script's writes only until its first, and never refuses a deletion. So
-- this lets the rest through. It is for small writes that reading, limiting or freeing depends on.
local function even_if_full()
  redis.pcall("DEL", key.nothing)
end
