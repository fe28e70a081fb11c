-- Check that `player` may read a channel. With `keeps_seat`, also note that they have been heard
-- from, so that their seat does not lapse. A visitor is admitted only to their groups' channels and
-- to those that they have been in or had the code of. A barred player acts in no public channel.
-- KEYS: seen leaving visited
-- ARGV: id player session keeps_seat is_visitor acts_barred
-- USES: readers core/full players/sessions
-- Returns the access stamp. Refuses with unauthorized, not_invited or barred, or as check_reader does.
if arg.player ~= "" and not is_live(arg.session) then return refuse("unauthorized") end
local refusal = check_reader(arg.player, call("HGET", key.player, "managed") == "1")
if refusal then return refusal end
if arg.is_visitor ~= "" and not role_of(arg.player)
  and (has(key.room, "standing") or call("SISMEMBER", key.visited, arg.id) == 0) then
  return refuse(exists(key.room) and "not_invited" or "not_found")
end
if arg.acts_barred ~= "" and call("HGET", key.room, "private") == "" then return refuse("barred") end
if arg.keeps_seat ~= "" then
  local seen, number = call("HGET", key.seen, arg.player), call("HGET", key.room, "number")
  if seen and seen ~= number then
    even_if_full()
    call("HSET", key.seen, arg.player, number)
  end
  call("ZREM", key.leaving, arg.player)
end
return access_stamp()
