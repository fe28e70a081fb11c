-- Who may read a channel. A public one is open to all, and a private one to all who have its id,
-- but for players whom the host removed. Once that is locked, it is for its hosts and for those who
-- have or had a seat. A group's is for its members alone, and a managed player reads no other.
-- KEYS: room totals removed groups
-- USES: host

-- Returns a refusal, or nil. `player` is "" for a reader with no token.
local function check_reader(player, is_managed)
  local channel, role = pick(key.room, {"private", "locked", "suspended"}), role_of(player)
  if channel.suspended then return refuse("not_found") end
  if role == false then return refuse(player == "" and "unauthorized" or "not_found") end
  if is_managed and channel.private and not role then return refuse("managed_player") end
  if channel.private ~= "1" or is_host(player) then return end
  if call("SISMEMBER", key.removed, player) == 1 then return refuse("removed") end
  if channel.locked == "1" and not has(key.totals, player) then return refuse("channel_locked") end
end

-- A text that changes whenever `check_reader` may refuse somebody new, or "" if it refuses nobody.
local function access_stamp()
  local channel = pick(key.room, {"private", "locked", "host", "members_version", "suspended"})
  if channel.suspended then return "suspended" end
  if channel.private ~= "1" then return "" end
  local removed = call("SCARD", key.removed)
  return table.concat({channel.locked or "", channel.host, removed, channel.members_version or 0}, " ")
end
