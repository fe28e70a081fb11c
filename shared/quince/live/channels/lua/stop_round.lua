-- Bring a round's deadline forward to now.
-- ARGV: player
-- USES: channel host
local refusal = check_host(arg.player)
if refusal then return refusal end
stop_round(read_channel())
settle()
