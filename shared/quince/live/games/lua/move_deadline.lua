-- Give an unfinished game its contest's new deadline.
-- ARGV: deadline
-- USES: game
local round = read_game()
if round and is_unfinished(round) then
  call("HSET", key.room, "deadline", arg.deadline)
  set_game_timer()
end
