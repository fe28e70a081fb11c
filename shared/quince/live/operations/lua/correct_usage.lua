-- Make the usage of `room` add up to what was measured: `bytes`, of which `word_bytes` are its words.
-- Guests keep theirs as far as that goes, and the owner has the rest.
-- KEYS: usage round
-- ARGV: room bytes word_bytes
-- USES: players/quota core/full
even_if_full()
local fields, size = hash(key.usage), tonumber(arg.bytes)

-- Scoring will write each word down again.
local state = call("HGET", key.round, "state")
if state ~= "scored" and state ~= "voided" then size = size + arg.word_bytes end

local made, made_before = tonumber(fields.made or 0), tonumber(fields.made_before or 0)
if made + made_before > 0 and math.abs(now - (fields.made_since or 0)) >= DAY_MS then
  made, made_before = 0, made
  call("HSET", key.usage, "made", 0, "made_before", made_before, "made_since", int(now))
end
size = size + (made + made_before) * STRAY_KEY_BYTES
if size > 0 then size = size + (call("MEMORY", "USAGE", key.usage) or 0) + LEDGER_BYTES end

local function correct(owner, bytes)
  local change = bytes - (fields[owner] or 0)
  if change == 0 then return end
  add_usage(owner, change)
  if bytes > 0 then call("HSET", key.usage, owner, int(bytes)) else call("HDEL", key.usage, owner) end
end

local guests, charged = {}, 0
for name, bytes in pairs(fields) do
  if name ~= fields.owner and string.find(name, " ") then
    guests[name], charged = tonumber(bytes), charged + bytes
  end
end
if charged > size then
  local part = size / charged
  charged = 0
  for owner, bytes in pairs(guests) do
    -- Old charges dwindle as new ones come. Dropping the small ones keeps a busy room's list short.
    local left = bytes * part < LEAST_USAGE and 0 or math.floor(bytes * part)
    correct(owner, left)
    charged = charged + left
  end
end
if fields.owner then correct(fields.owner, size - charged) end

if size == 0 or not (fields.owner or charged > 0) then
  call("DEL", key.usage)
  call("ZREM", key.measurements, arg.room)
else
  -- Things end, expire and go to the archive with no request, so look again, ever more seldom.
  local wait = math.min(math.max(3 * math.abs(now - fields.at), MEASURE_MS), DAY_MS)
  call("ZADD", key.measurements, int(now + wait), arg.room)
end
