-- Add words to a player's list. `finds` is "WORD PATH TYPED" lines.
-- The word that reaches a game's goal ends it.
-- ARGV: finds
-- USES: adding words progress targets round
-- Returns a verdict for each: accepted, duplicate or list_full.
local refusal, started_at, allowances = check_adding()
if refusal then return refusal end

local verdicts, before = {}, count_words(arg.player)
local count, bytes = before, 0
for word, path, typed in string.gmatch(arg.finds, "([^ \n]+) ([^ \n]*) ([^\n]*)") do
  if has_word(arg.player, word) then
    verdicts[#verdicts + 1] = "duplicate"
  elseif count >= MAX_WORDS then
    verdicts[#verdicts + 1] = "list_full"
  else
    count, bytes = count + 1, bytes + WORD_BYTES + 2 * (#word + #path + #typed)
    store_word(arg.player, word, now - started_at, count, path, typed)
    verdicts[#verdicts + 1] = "accepted"
  end
end
if count > before then
  charge(arg.owner, bytes, arg.room, key.usage)
  if not is_game then schedule_progress(now) end
else
  even_if_full()
end
count_request(allowances)
if count > before and is_game and has(key.round, "goal") and not first_unfound(arg.player) then
  close_round(math.min(now, read_round().ends_at or now))
  set_timer("clock", arg.room, nil)
end
return verdicts
