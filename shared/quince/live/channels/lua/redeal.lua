-- Discard a channel's next board, and any being dealt, because its word list has changed.
-- ARGV: language
-- USES: channel
-- Returns 1 if the channel is in that language.
if call("HGET", key.room, "language") ~= arg.language then return end
call("DEL", key.deal)
call("HINCRBY", key.room, "setup", 1)
settle()
return 1
