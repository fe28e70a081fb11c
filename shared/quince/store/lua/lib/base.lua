-- Part of every script.
local call = redis.call

-- `code` is one of the API's error codes. Return this before the first write.
local function refuse(code, detail, retry_after)
  return {"refused", code, detail, retry_after}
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
