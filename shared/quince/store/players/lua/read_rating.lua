-- Read the copy of a player's rating: "MU SIGMA ROUNDS".
-- KEYS: ratings
-- ARGV: language
return call("HGET", key.ratings, arg.language)
