-- End the match under way, if there is one. A round in play is stopped, and the podium follows as
-- soon as it is scored. `player` is "" when the server itself asks.
-- ARGV: player
-- USES: channel host
-- Emits match_ended, unless a scorer has work to do first.
if not exists(key.room) then return refuse("not_found") end
local refusal = arg.player ~= "" and check_host(arg.player)
if refusal then return refusal end
if not has(key.room, "match_open") then return end
call("HSET", key.room, "match_finishing", 1)
stop_round(read_channel())
settle()
