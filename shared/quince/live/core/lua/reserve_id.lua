-- The id of what a request is to make: `id`, unless the same request was given another before.
-- ARGV: id
-- USES: idempotency
-- Refuses with key_reused.
local before = replay()
if before then return before end
remember(arg.id)
return arg.id
