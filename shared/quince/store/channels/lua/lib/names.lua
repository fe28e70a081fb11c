-- The name that `player` has in this channel. `mask` stands in for a rude one: never, always, or
-- if_family_safe, as `masked` says.
-- KEYS: room names
-- ARGV: player mask masked

-- Returns that name, and whether the host chose it.
local function name_here(own)
  local given = call("HGET", key.names, arg.player)
  if given and given ~= arg.mask then return given, true end
  local family_safe = cjson.decode(call("HGET", key.room, "rules")).family_safe
  if arg.masked == "always" or (arg.masked == "if_family_safe" and family_safe) then
    call("HSET", key.names, arg.player, arg.mask)
    return arg.mask
  end
  call("HDEL", key.names, arg.player)
  return own
end
