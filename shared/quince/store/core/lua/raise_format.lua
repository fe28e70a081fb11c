-- Raise the format's number, but never lower it. Returns the number.
-- KEYS: format
-- ARGV: format
if tonumber(call("GET", key.format) or 0) < tonumber(arg.format) then call("SET", key.format, arg.format) end
return call("GET", key.format)
