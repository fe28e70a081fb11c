-- Replace a round's summary, unless it has changed or gone since `old` was read.
-- KEYS: history
-- ARGV: number old new
-- USES: core/full
even_if_full()
if call("HGET", key.history, arg.number) == arg.old then call("HSET", key.history, arg.number, arg.new) end
