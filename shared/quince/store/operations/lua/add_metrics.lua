-- Add one process's timings to everybody's. `amounts` is JSON.
-- KEYS: metrics
-- ARGV: amounts
for field, amount in pairs(cjson.decode(arg.amounts)) do
  call("HINCRBYFLOAT", key.metrics, field, amount)
end
