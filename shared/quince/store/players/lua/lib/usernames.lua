-- A player's `spellings` are the fields of `usernames` that they hold, between spaces.
-- KEYS: player usernames

local function free_username()
  for spelling in string.gmatch(call("HGET", key.player, "spellings") or "", "%S+") do
    call("HDEL", key.usernames, spelling)
  end
end
