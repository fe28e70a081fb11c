-- Stop offering an imported language. Asking for its stock lets a solver drop its index.
-- KEYS: languages
-- ARGV: language
-- USES: timers
call("HDEL", key.languages, arg.language)
owe("deal", "stock:" .. arg.language, true)
