-- Part of every script.
local call = redis.call

-- `reason` is one from `reasons.py`, or an error code. Return this before the first write.
local function refuse(reason, values)
  local refusal = values or {}
  refusal.reason = reason
  return redis.error_reply("REFUSED " .. cjson.encode(refusal))
end

-- A reply with named fields. Redis would drop the names of a table, so they go in a list.
local function named(fields)
  local flat = {}
  for name, value in pairs(fields) do
    flat[#flat + 1] = name
    flat[#flat + 1] = value
  end
  return flat
end

-- Lua would write a time in milliseconds as 1.7e+12.
local function int(number)
  return string.format("%.0f", number)
end

local function hash(name)
  local flat, fields = call("HGETALL", name), {}
  for at = 1, #flat, 2 do fields[flat[at]] = flat[at + 1] end
  return fields
end

-- Some fields of a hash, by name. One that is missing is false.
local function pick(name, wanted)
  local fields = {}
  for at, value in ipairs(call("HMGET", name, unpack(wanted))) do fields[wanted[at]] = value end
  return fields
end

-- `json` is an object of strings.
local function fill(name, json)
  for field, value in pairs(cjson.decode(json)) do call("HSET", name, field, value) end
end

local function has(name, field)
  return call("HEXISTS", name, field) == 1
end

local function exists(name)
  return call("EXISTS", name) == 1
end
