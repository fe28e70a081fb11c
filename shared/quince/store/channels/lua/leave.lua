-- Take a player's seat away. Their words stay in the round.
-- With `for_good` the player is being deleted: their total goes, and so does their role as host.
-- ARGV: player for_good
-- USES: channel
-- Emits player_left, and perhaps channel_changed and channel_idle.
if not exists(key.room) then return refuse("not_found") end
if arg.for_good == "" and not has(key.seats, arg.player) then return end
take_seat(arg.player, "left")
if arg.for_good ~= "" then
  forget_member(arg.player)
  if call("HGET", key.room, "host") == arg.player then
    local new_host = {id = "", since = math.huge}
    for _, json in pairs(hash(key.seats)) do
      local seat = cjson.decode(json)
      if not seat.bot and seat.since < new_host.since then new_host = seat end
    end
    call("HSET", key.room, "host", new_host.id)
    emit_change('["host"]')
  end
end
settle()
