-- Idempotency keys. `fingerprint` stands for the request's body, and is "" if it brought no key.
-- KEYS: request
-- ARGV: fingerprint

-- The reply to a request that was made before, or nil if this one is new.
local function replay()
  local before = arg.fingerprint ~= "" and call("GET", key.request)
  if not before then return nil end
  local fingerprint, made = string.match(before, "(%S+) (%S+)")
  return fingerprint == arg.fingerprint and made or refuse("key_reused")
end

local function remember(made)
  if arg.fingerprint ~= "" then
    call("SET", key.request, arg.fingerprint .. " " .. made, "PX", DAY_MS)
  end
end
