-- Who hosts a channel: every owner of its group, or else the one player that it names.
-- KEYS: room groups

-- "owner" or "member", or false. A channel outside any group gives nil.
local function role_of(player)
  local group = call("HGET", key.room, "group") or ""
  if group ~= "" then return call("HGET", key.groups, group .. " " .. player) end
end

local function is_host(player)
  local role = role_of(player)
  if role ~= nil then return role == "owner" end
  return player ~= "" and call("HGET", key.room, "host") == player
end

-- Returns a refusal, or nil if `player` hosts the channel.
local function check_host(player)
  if not exists(key.room) then return refuse("not_found") end
  if not is_host(player) then return refuse("forbidden") end
end
