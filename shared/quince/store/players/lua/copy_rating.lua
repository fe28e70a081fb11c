-- Keep a copy of a rating from the archive, unless a later one is here.
-- KEYS: player ratings
-- ARGV: language rating
local function rounds(rating) return tonumber(string.match(rating or "0", "%d+$")) end
if exists(key.player) and rounds(arg.rating) > rounds(call("HGET", key.ratings, arg.language)) then
  call("HSET", key.ratings, arg.language, arg.rating)
end
