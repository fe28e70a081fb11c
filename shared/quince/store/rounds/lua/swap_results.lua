-- Replace a round's results, unless they have changed or gone since `old` was read.
-- KEYS: results
-- ARGV: number old new
if call("HGET", key.results, arg.number) ~= arg.old then return 0 end
call("HSET", key.results, arg.number, arg.new)
return 1
