-- Stop offering an imported language. Asking for its stock lets a solver drop its index.
-- KEYS: languages puzzle_boards
-- ARGV: language
-- USES: core/timers
call("HDEL", key.languages, arg.language)
call("DEL", key.puzzle_boards)
want_job("deal", "stock:" .. arg.language, true)
