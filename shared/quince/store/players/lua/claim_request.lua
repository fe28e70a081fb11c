-- Claim `bytes` for a request that may write, on its `room` if there is one, or else on the player.
-- One that `frees` is never refused. One that `makes` something may leave a key that is nobody's for
-- up to a day, such as an idempotency key or a code, so those are counted.
-- KEYS: room claims player_claims
-- ARGV: room player payer bytes frees makes
-- USES: claims core/full
-- Refuses as check_share does.
local refusal = arg.frees == "" and check_share(arg.payer, SLACK)
if refusal then return refusal end
even_if_full()
local own = "player:" .. arg.player
if exists(key.room) then
  claim(arg.payer, arg.bytes, arg.room, key.claims)
else
  claim(arg.payer, arg.bytes, own, key.player_claims)
end
call("HSETNX", key.player_claims, "owner", arg.payer)
if arg.makes ~= "" then call("HINCRBY", key.player_claims, "made", 1) end
weigh_soon(own, key.player_claims)
