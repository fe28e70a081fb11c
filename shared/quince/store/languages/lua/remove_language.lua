-- Stop offering an imported language. Asking for its stock lets a solver drop its index.
-- KEYS: languages
-- ARGV: language
-- USES: core/timers
call("HDEL", key.languages, arg.language)
want_job("deal", "stock:" .. arg.language, true)
