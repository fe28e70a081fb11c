-- Make the claims on `room` add up to what it weighs: `bytes`, of which `word_bytes` are its words.
-- Guests keep theirs as far as that goes, and the owner has the rest.
-- KEYS: claims round
-- ARGV: room bytes word_bytes
-- USES: players/claims core/full
even_if_full()
local fields, size = hash(key.claims), tonumber(arg.bytes)

-- Scoring will write each word down again.
local state = call("HGET", key.round, "state")
if state ~= "scored" and state ~= "voided" then size = size + arg.word_bytes end

local made, made_before = tonumber(fields.made or 0), tonumber(fields.made_before or 0)
if made + made_before > 0 and now >= (fields.made_since or 0) + DAY_MS then
  made, made_before = 0, made
  call("HSET", key.claims, "made", 0, "made_before", made_before, "made_since", int(now))
end
size = size + (made + made_before) * STRAY_KEY_BYTES
if size > 0 then size = size + (call("MEMORY", "USAGE", key.claims) or 0) + LEDGER_BYTES end

local function correct(payer, bytes)
  local change = bytes - (fields[payer] or 0)
  if change == 0 then return end
  hold(payer, change)
  if bytes > 0 then call("HSET", key.claims, payer, int(bytes)) else call("HDEL", key.claims, payer) end
end

local guests, claimed = {}, 0
for name, bytes in pairs(fields) do
  if name ~= fields.owner and string.find(name, " ") then
    guests[name], claimed = tonumber(bytes), claimed + bytes
  end
end
if claimed > size then
  local part = size / claimed
  claimed = 0
  for payer, bytes in pairs(guests) do
    -- Old claims dwindle as new ones come. Dropping the small ones keeps a busy room's list short.
    local left = bytes * part < LEAST_CLAIM and 0 or math.floor(bytes * part)
    correct(payer, left)
    claimed = claimed + left
  end
end
if fields.owner then correct(fields.owner, size - claimed) end

if size == 0 or not (fields.owner or claimed > 0) then
  call("DEL", key.claims)
  call("ZREM", key.weighings, arg.room)
else
  -- Things end, expire and go to the archive with no request, so look again, ever more seldom.
  local wait = math.min(math.max(3 * (now - fields.at), WEIGH_MS), DAY_MS)
  call("ZADD", key.weighings, int(now + wait), arg.room)
end
