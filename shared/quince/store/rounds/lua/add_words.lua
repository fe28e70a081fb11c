-- Add words to a player's list. `finds` is "WORD PATH" lines, judged against the round `id`.
-- ARGV: id finds
-- USES: entry words progress
-- Returns a verdict for each: accepted, duplicate or list_full. Refuses as check_entry does.
local refusal, id, started_at = check_entry()
if refusal then return refusal end
if id ~= arg.id then return refuse("stale") end

local verdicts, before = {}, count_words(arg.player)
local count = before
for word, path in string.gmatch(arg.finds, "([^ \n]+) ([^\n]*)") do
  local entry = arg.player .. " " .. word
  if call("ZLEXCOUNT", key.words, range_of(entry)) > 0 then
    verdicts[#verdicts + 1] = "duplicate"
  elseif count >= MAX_WORDS then
    verdicts[#verdicts + 1] = "list_full"
  else
    count = count + 1
    call("ZADD", key.words, 0, entry .. " " .. int(now - started_at) .. " " .. count .. " " .. path)
    verdicts[#verdicts + 1] = "accepted"
  end
end
if count > before and not is_game then schedule_progress(now) end
return verdicts
