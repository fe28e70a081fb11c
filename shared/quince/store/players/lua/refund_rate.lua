-- Give back one request that `spend_rate` counted.
-- KEYS: address_rate
-- ARGV: rate
if exists(key.address_rate) then
  redis.pcall("DECRBY", key.address_rate, string.match(arg.rate, "%d+"))
end
