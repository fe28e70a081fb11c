-- Read a channel as it is at one instant, with the words of `player` ("" for nobody).
-- KEYS: room seats seen totals round roster taken
-- ARGV: player
-- USES: host rounds/counts
if not exists(key.room) then return refuse("not_found") end
local seats = {}
for player, seat in pairs(hash(key.seats)) do
  seats[#seats + 1] = named({
    seat = seat,
    on_roster = has(key.roster, player),
    word_count = (words_so_far(player)),
    total_points = call("HGET", key.totals, player),
  })
end
return named({
  now = int(now),
  channel = call("HGETALL", key.room),
  player_count = call("HLEN", key.seen),
  board = call("HGET", key.round, "board"),
  rules = call("HGET", key.round, "rules"),
  match = call("HGET", key.round, "match"),
  left = call("HGET", key.round, "left"),
  taken = call("HVALS", key.taken),
  hosting = is_host(arg.player),
  seats = seats,
  words = list_words(arg.player),
})
