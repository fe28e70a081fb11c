-- Reveal one more tile of the current word, or the first of another. The round keeps "WORD:TILES".
-- Asking about a word that is all revealed changes nothing, and is not counted.
-- ARGV: player
-- USES: game rounds/targets core/idempotency
-- Returns that "WORD:TILES".
local round = read_game(arg.player)
if not round then return refuse("not_found") end
if not cjson.decode(call("HGET", key.round, "rules")).hints then return refuse("no_hints") end
local before = replay()
if before then return before end
if round.state ~= "open" then return refuse(round.state == "paused" and "game_paused" or "game_over") end

-- Words can be taken back, so the current one need not be the first that is unfound.
local in_hand, tiles = string.match(call("HGET", key.round, "hint") or "", "(.+):(%d+)")
local word, path
for each, its_path in each_target() do
  if each == in_hand and not has_word(arg.player, each) then word, path = each, its_path end
end
if not word then tiles, word, path = 0, first_unfound(arg.player) end
if not word then return refuse("nothing_left") end

local _, most = string.gsub(path, "%d+", "")
local hint = word .. ":" .. math.min(tiles + 1, most)
if tonumber(tiles) < most then
  call("HSET", key.round, "hint", hint)
  call("HINCRBY", key.round, "hints_used", 1)
  local hinted = call("HGET", key.round, "hinted") or " "
  if not string.find(hinted, " " .. word .. " ", 1, true) then
    call("HSET", key.round, "hinted", hinted .. word .. " ")
  end
end
remember(hint)
return hint
