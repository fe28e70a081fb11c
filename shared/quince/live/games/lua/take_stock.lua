-- Take a solved game from the stock, if there is one, and ask for the stock to be filled.
-- KEYS: stock
-- ARGV: language
-- USES: core/timers
want_job("deal", "stock:" .. arg.language, true)
return call("LPOP", key.stock)
