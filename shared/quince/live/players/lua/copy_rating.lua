-- Take in a rating from SQL, unless one that rests on more rounds is here.
-- KEYS: player ratings
-- ARGV: player language rating
local function rounds(rating) return tonumber(string.match(rating or "0", "%d+$")) end
local ratings = cjson.decode(call("HGET", key.ratings, arg.player) or "{}")
if exists(key.player) and rounds(arg.rating) > rounds(ratings[arg.language]) then
  ratings[arg.language] = arg.rating
  call("HSET", key.ratings, arg.player, cjson.encode(ratings))
end
