-- Take an unfinished game out of the rankings.
-- USES: game
local round = read_game()
if round and is_unfinished(round) then call("HSET", key.room, "ranked", "") end
