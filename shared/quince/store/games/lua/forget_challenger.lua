-- Take a deleted player out of a challenge. One that they set goes altogether.
-- KEYS: challenge
-- ARGV: player
if call("HGET", key.challenge, "player") == arg.player then return call("DEL", key.challenge) end
call("HDEL", key.challenge, "taker:" .. arg.player)
