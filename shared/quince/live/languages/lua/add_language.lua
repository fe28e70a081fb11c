-- Offer an imported language whose words are uploaded, and ask for its stock of games, which has
-- a solver build its index. `before` is the version that it replaces, or "".
-- KEYS: languages language word_list dice puzzle_boards
-- ARGV: language version described before
-- USES: core/timers
-- Refuses with stale if another import or a removal came in between.
local current = call("HGET", key.languages, arg.language)
if (current and cjson.decode(current).version or "") ~= arg.before or not exists(key.word_list) then
  return refuse("stale")
end
call("PERSIST", key.word_list)
if arg.before ~= arg.version then call("DEL", key.puzzle_boards) end
call("SET", key.language, arg.described)
call("HSET", key.languages, arg.language, arg.described)
call("HSETNX", key.dice, arg.language, arg.described)
want_job("deal", "stock:" .. arg.language, true)
