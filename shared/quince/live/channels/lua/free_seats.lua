-- Take the seats of those who said that they were leaving, and have not been heard from since.
-- USES: channel
-- Returns 1 if the timer was due. Emits player_left, and perhaps channel_idle.
if not is_due("leave", arg.room) then return end
local gone = call("ZRANGEBYSCORE", key.leaving, "-inf", int(now))
for _, player in ipairs(gone) do take_seat(player, "lapsed") end
set_timer("leave", arg.room, tonumber(call("ZRANGE", key.leaving, 0, 0, "WITHSCORES")[2] or ""))
if #gone > 0 then settle() end
return 1
