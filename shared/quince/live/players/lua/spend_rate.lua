-- Count a request against one of an address's rates.
-- KEYS: address_rate
-- ARGV: rate
-- USES: rates
-- Refuses with rate_limited.
return spend({{key.address_rate, arg.rate}})
