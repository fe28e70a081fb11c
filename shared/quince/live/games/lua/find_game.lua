-- Find the game that an earlier request made, or else the player's attempt at a day's board.
-- USES: attempts
-- Refuses with key_reused.
return earlier_game()
