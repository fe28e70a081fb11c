-- End a game now, with no grace. Ending a finished game changes nothing.
-- ARGV: player
-- USES: game
local round = read_game(arg.player)
if not round then return refuse("not_found") end
if is_unfinished(round) then end_game(math.min(now, round.ends_at or now)) end
