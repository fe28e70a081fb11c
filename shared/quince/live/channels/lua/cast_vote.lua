-- Record a vote on a questionable word, and ask for the results to be revised.
-- ARGV: player
-- USES: ballots
local refusal = check_review()
if refusal then return refusal end
if call("SISMEMBER", key.removed, arg.player) == 1 then return refuse("removed") end
local voter = call("HGET", key.roster, arg.player)
if not voter then return refuse("not_a_voter") end

local page = read_page()
local at_table = cjson.decode(call("HGET", key.round, "basis")).tables[arg.player]
local line = "\n" .. arg.word .. (at_table and "@" .. int(at_table) or "") .. " "
local _, last = string.find(page, line, 1, true)
if not last then
  local elsewhere = string.find(page, "\n" .. arg.word .. "@", 1, true)
  return refuse(elsewhere and "other_table" or "not_questionable")
end
local owner = string.match(page, "[^\n]+", last + 1)
if owner == arg.player then return refuse("own_word") end
local team = cjson.decode(voter).team
if is_team(key.round, team) and team == cjson.decode(call("HGET", key.roster, owner) or "{}").team then
  return refuse("own_team")
end
return cast(arg.player)
