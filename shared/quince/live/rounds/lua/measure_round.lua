-- How much there is to score, in words: those entered, and as many as cost what the rest does.
-- KEYS: round roster words votes
local BYTES_A_WORD, WORDS_A_PLAYER = 50, 20
local bytes = call("HSTRLEN", key.round, "solution") + call("HSTRLEN", key.round, "recordings")
return call("ZCARD", key.words) + call("HLEN", key.votes) + WORDS_A_PLAYER * call("HLEN", key.roster)
  + math.floor(bytes / BYTES_A_WORD)
