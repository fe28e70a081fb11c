-- Add words to a player's list. `finds` is "WORD PATH" lines, judged against the round `id`.
-- ARGV: id finds
-- The word that reaches a game's goal ends it.
-- USES: entry words progress targets round
-- Returns a verdict for each: accepted, duplicate or list_full. Refuses as check_entry does.
local refusal, id, started_at = check_entry()
if refusal then return refusal end
if id ~= arg.id then return refuse("stale") end

local verdicts, before = {}, count_words(arg.player)
local count = before
for word, path in string.gmatch(arg.finds, "([^ \n]+) ([^\n]*)") do
  local entry = arg.player .. " " .. word
  if has_word(arg.player, word) then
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
if count > before and is_game and has(key.round, "goal") and not first_unfound(arg.player) then
  close_round(math.min(now, read_round().ends_at or now))
  set_timer("clock", arg.room, nil)
end
return verdicts
