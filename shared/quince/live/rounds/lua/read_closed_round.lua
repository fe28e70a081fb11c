-- Read what a scorer needs, if results are pending. The words and the ballots are read apart.
-- KEYS: room totals sums addresses
-- USES: round
local round = read_round()
if round.revision == round.scored then return want_job("score", arg.room, false) end
local totals = {}
for _, player in ipairs(call("HKEYS", key.roster)) do
  totals[player] = call("HGET", key.totals, player) or 0
end

local wanted = {}
for _, name in ipairs(call("HKEYS", key.round)) do
  if not (string.find(name, "^questionable") or string.find(name, "^ballot:")) then wanted[#wanted + 1] = name end
end
local fields = pick(key.round, wanted)

-- The words of the ballots that the results lack, or none if anything else has changed as well.
local function voted_on()
  local words = {}
  for revision = (fields.applied or 0) + 1, round.revision do
    local word = call("HGET", key.round, "ballot:" .. int(revision))
    if not word then return {} end
    words[#words + 1] = word
  end
  return words
end

local match = cjson.decode(fields.match or "{}").number
return named({
  private = call("HGET", key.room, "private") == "1",
  standing = has(key.room, "standing"),
  written = (call("HGET", key.room, "boards") or "[]") ~= "[]",
  addresses = call("HGETALL", key.addresses),
  group = call("HGET", key.room, "group"),
  season = call("HGET", key.sums, 0),
  match = match and call("HGET", key.sums, int(match)),
  round = named(fields),
  roster = call("HVALS", key.roster),
  totals = named(totals),
  voted_on = voted_on(),
})
