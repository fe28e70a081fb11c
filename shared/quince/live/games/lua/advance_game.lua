-- End a game whose time is up, or that was left unfinished for too long.
-- USES: game
-- Returns 1 if the timer was due.
if not is_due("clock", arg.room) then return end
if not read_game() then set_timer("clock", arg.room, nil) end
return 1
