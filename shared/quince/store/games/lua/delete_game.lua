-- Delete a game, finished or not.
-- KEYS: results
-- USES: game
set_timer("clock", arg.room, nil)
set_timer("score", arg.room, nil)
call("DEL", key.room, key.round, key.roster, key.words, key.results)
