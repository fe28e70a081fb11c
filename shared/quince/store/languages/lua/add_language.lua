-- Offer an imported language whose words are uploaded, and ask for its stock of games, which has
-- a solver build its index. `before` is the version that it replaces, or "".
-- KEYS: languages language word_list dice
-- ARGV: language version described before
-- USES: core/timers
-- Refuses with invalid if another import or a removal came in between.
local current = call("HGET", key.languages, arg.language)
if (current and cjson.decode(current).version or "") ~= arg.before or not exists(key.word_list) then
  return refuse("invalid", "The list " .. arg.language .. " changed during this import. Run it again.")
end
call("PERSIST", key.word_list)
call("SET", key.language, arg.described)
call("HSET", key.languages, arg.language, arg.described)
call("HSETNX", key.dice, arg.language, arg.described)
want_job("deal", "stock:" .. arg.language, true)
