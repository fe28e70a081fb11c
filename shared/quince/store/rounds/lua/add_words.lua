-- Add words to a player's list. `finds` is "WORD PATH" lines, judged against the round `id`.
-- The word that reaches a game's goal ends it.
-- With rates, this also counts the request, but only if it is not refused.
-- KEYS: claims player_rate crowd_rate
-- ARGV: id finds payer player_rate crowd_rate
-- USES: entry words progress targets round players/rates players/claims
-- Returns a verdict for each: accepted, duplicate or list_full. Refuses as check_entry, check_rates
-- and check_share do.
local refusal, id, started_at = check_entry()
if refusal then return refusal end
if id ~= arg.id then return refuse("stale") end
local too_fast, allowances = check_rates({{key.player_rate, arg.player_rate}, {key.crowd_rate, arg.crowd_rate}})
refusal = too_fast or check_share(arg.payer, SLACK)
if refusal then return refusal end

local verdicts, before = {}, count_words(arg.player)
local count, bytes = before, 0
for word, path in string.gmatch(arg.finds, "([^ \n]+) ([^\n]*)") do
  local entry = arg.player .. " " .. word
  if has_word(arg.player, word) then
    verdicts[#verdicts + 1] = "duplicate"
  elseif count >= MAX_WORDS then
    verdicts[#verdicts + 1] = "list_full"
  else
    count, bytes = count + 1, bytes + WORD_BYTES + 2 * (#word + #path)
    call("ZADD", key.words, 0, entry .. " " .. int(now - started_at) .. " " .. count .. " " .. path)
    verdicts[#verdicts + 1] = "accepted"
  end
end
if count > before then
  claim(arg.payer, bytes, arg.room, key.claims)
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
