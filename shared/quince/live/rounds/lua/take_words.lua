-- Give a player each word that nobody has yet, in a channel's round with `shared_words: first`.
-- `finds` is a JSON list. The word that reaches the room's goal ends the round.
-- ARGV: finds
-- USES: adding channels/channel
-- Returns a verdict for each: accepted, duplicate, taken or list_full.
-- Emits words_taken, and perhaps round_ended.
local refusal, started_at, allowances = check_adding()
if refusal then return refusal end

play_house() -- The scheduler may be late.
local verdicts, finds = {}, {}
for at, find in ipairs(cjson.decode(arg.finds)) do
  if has(key.taken, find.word) then
    verdicts[at] = has_word(arg.player, find.word) and "duplicate" or "taken"
  elseif count_words(arg.player) >= MAX_WORDS then
    verdicts[at] = "list_full"
  else
    verdicts[at], finds[#finds + 1] = "accepted", take(arg.player, find, now - started_at)
  end
end
if #finds > 0 then
  charge(arg.owner, #finds * TAKEN_BYTES, arg.room, key.usage)
  announce(finds)
else
  even_if_full()
end
count_request(allowances)
if words_left() == 0 then
  end_round(read_channel())
  settle()
end
return verdicts
