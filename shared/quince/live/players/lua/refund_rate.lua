-- Give back one request that `spend_rate` counted.
-- KEYS: address_rate
-- ARGV: rate
-- USES: core/full
if exists(key.address_rate) then
  even_if_full()
  redis.pcall("DECRBY", key.address_rate, string.match(arg.rate, "%d+"))
end
