-- Put `name` in place of a deleted player's, in the round in hand and in the log.
-- ARGV: player name
-- USES: channel copies core/full
if not exists(key.room) then return end
even_if_full()
if has(key.roster, arg.player) then
  edit_seat({key.roster}, arg.player, "name", arg.name)
  local round = read_round()
  -- A scorer may be at work with the old name. Its commit must not count.
  if round.revision > round.scored then call("HSET", key.round, "least_revision", revise_round()) end
end

local entries, changed = call("XRANGE", key.events, "-", "+"), false
for _, entry in ipairs(entries) do
  local fields, theirs = entry[2], false
  for at = 1, #fields, 2 do
    local person = fields[at] == "player" and cjson.decode(fields[at + 1])
    if person and person.id == arg.player then
      person.name, theirs, changed = arg.name, true, true
      fields[at + 1] = cjson.encode(person)
    elseif theirs and fields[at] == "was" then
      fields[at + 1] = "null"
    end
  end
end
-- A stream's entries cannot be changed, so the log is written anew under the same numbers.
if changed then
  call("DEL", key.events)
  for _, entry in ipairs(entries) do call("XADD", key.events, entry[1], unpack(entry[2])) end
end
