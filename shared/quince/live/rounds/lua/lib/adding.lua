-- What any request that adds words must pass. Its words were judged against the round `id`.
-- With rates, the request is also counted, but only if it is not refused.
-- KEYS: usage player_rate crowd_rate
-- ARGV: id owner player_rate crowd_rate
-- USES: entry players/rates players/quota

-- Returns a refusal, as check_entry, check_rates and check_quota do. Or else nil, the round's start,
-- and what `count_request` needs.
local function check_adding()
  local refusal, id, started_at = check_entry()
  if refusal then return refusal end
  if id ~= arg.id then return refuse("stale") end
  local too_fast, allowances = check_rates({{key.player_rate, arg.player_rate}, {key.crowd_rate, arg.crowd_rate}})
  return too_fast or check_quota(arg.owner, SLACK), started_at, allowances
end
