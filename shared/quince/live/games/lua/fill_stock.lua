-- Add a solved game to the stock. A stock that nobody takes from goes after a day.
-- KEYS: stock
-- ARGV: language deal size
-- USES: core/timers
-- Returns how many more it has room for.
local room = arg.size - call("RPUSH", key.stock, arg.deal)
call("LTRIM", key.stock, 0, arg.size - 1)
call("PEXPIRE", key.stock, DAY_MS)
set_timer("deal", "stock:" .. arg.language, room > 0 and now or nil)
return room
