-- Make an idle channel. `fields` is JSON for its hash. `player` is "" for one that the server makes.
-- KEYS: player visited created listing language_listing group_channels
-- ARGV: id player fields listed_as cap group
-- USES: channel core/idempotency
-- Returns the channel's id. Refuses with key_reused or too_many_channels.
local before = replay()
if before then return before end
if exists(key.room) then
  -- A standing channel follows the server's release and settings.
  local rules = cjson.decode(arg.fields).rules
  if has(key.room, "standing") and call("HGET", key.room, "rules") ~= rules then
    call("HSET", key.room, "rules", rules)
    call("HINCRBY", key.room, "setup", 1)
    call("DEL", key.deal)
    settle()
  end
  return arg.id
end
if arg.player ~= "" then
  if not exists(key.player) then return refuse("unauthorized") end
  if arg.cap ~= "" and call("SCARD", key.created) >= tonumber(arg.cap) then
    return refuse("too_many_channels", {most = tonumber(arg.cap)})
  end
  call("SADD", key.created, arg.id)
  call("SADD", key.visited, arg.id)
end

fill(key.room, arg.fields)
call("HSET", key.room, "creator", arg.player, "host", arg.player, "listed_as", arg.listed_as,
  "phase", "idle", "ends_at", "", "number", 0, "turn", 0, "setup", 0, "cursor", 0)
if call("HGET", key.room, "private") == "" then
  call("ZADD", key.listing, 0, arg.listed_as)
  call("ZADD", key.language_listing, 0, arg.listed_as)
end
if arg.group ~= "" then call("SADD", key.group_channels, arg.id) end
remember(arg.id)
settle()
return arg.id
