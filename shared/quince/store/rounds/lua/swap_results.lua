-- Replace a round's results, unless they have changed or gone since `old` was read.
-- KEYS: results
-- ARGV: number old new
-- USES: core/full
if call("HGET", key.results, arg.number) ~= arg.old then return 0 end
even_if_full()
call("HSET", key.results, arg.number, arg.new)
return 1
