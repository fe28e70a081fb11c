-- Trade a device code for a session.
-- KEYS: device_code
-- USES: signing_in
-- Returns the player. Refuses with wrong_device_code.
local maker, ends_at = string.match(call("GET", key.device_code) or "", " (%S+) (%d+)")
if not maker or now >= tonumber(ends_at) or not is_live(maker) then
  return refuse("wrong_device_code")
end
local player = sign_in()
call("DEL", key.device_code)
return player
