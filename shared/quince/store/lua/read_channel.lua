-- Read a channel as it is at one instant, with the words of `player` ("" for nobody).
-- KEYS: room seats seen totals round roster
-- ARGV: player
-- USES: counts
if not exists(key.room) then return refuse("not_found") end
local seats = {}
for player, seat in pairs(hash(key.seats)) do
  seats[#seats + 1] = {
    seat, call("HEXISTS", key.roster, player), (words_so_far(player)), call("HGET", key.totals, player),
  }
end
return {
  int(now),
  call("HGETALL", key.room),
  call("HMGET", key.round, "board", "rules"),
  seats,
  list_words(arg.player),
  call("HLEN", key.seen),
}
