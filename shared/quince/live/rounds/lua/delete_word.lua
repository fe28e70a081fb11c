-- Take a word off a player's list, if it is there. `word` was folded for the round `id`.
-- ARGV: id word
-- USES: entry words progress
-- Refuses as check_entry does, or with not_deletable.
local refusal, id = check_entry()
if refusal then return refusal end
if id ~= arg.id then return refuse("stale") end
if not cjson.decode(call("HGET", key.round, "rules")).deletable then
  return refuse("not_deletable")
end
local removed = call("ZREMRANGEBYLEX", key.words, range_of(arg.player .. " " .. arg.word))
if removed > 0 and not is_game then schedule_progress(now) end
