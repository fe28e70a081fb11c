-- Add one process's timings to everybody's. `amounts` is JSON.
-- KEYS: metrics
-- ARGV: amounts
-- USES: core/full
even_if_full()
for field, amount in pairs(cjson.decode(arg.amounts)) do
  call("HINCRBYFLOAT", key.metrics, field, amount)
end
