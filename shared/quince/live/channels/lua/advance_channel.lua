-- Start or close a round whose time has come. A second scheduler finds nothing due.
-- USES: channel
-- Returns 1 if the timer was due. Emits round_started, words_taken, round_ended, player_left or channel_idle.
if not is_due("clock", arg.room) then return end
if not exists(key.room) then return set_timer("clock", arg.room, nil) end
advance()
settle()
return 1
