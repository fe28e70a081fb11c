-- Give a player a seat, and start the countdown of an idle channel. Joining twice changes nothing.
-- `address` is their hashed address, or "" where sharing one makes no difference.
-- KEYS: player visited usage
-- ARGV: id player address
-- USES: channel host players/quota
-- Refuses with removed, channel_locked, bots_not_allowed, channel_full, too_many_seats or
-- channel_over_share.
-- Emits player_joined and countdown_started.
local channel = read_channel()
if not channel then return refuse("not_found") end
local bot = call("HGET", key.player, "bot")
if not bot then return refuse("unauthorized") end
if has(key.seats, arg.player) then return end
bot = bot == "1"
local host, locked, private = unpack(call("HMGET", key.room, "host", "locked", "private"))
if private == "" and call("HGET", key.player, "barred") == "1" then return refuse("barred") end
if has(key.room, "suspended") then return refuse("not_found") end
if call("SISMEMBER", key.removed, arg.player) == 1 then return refuse("removed") end
if locked == "1" and not is_host(arg.player) and not has(key.totals, arg.player) then
  return refuse("channel_locked")
end
if bot and not channel.rules.allow_bots then return refuse("bots_not_allowed") end
if seated() >= channel.rules.max_players then return refuse("channel_full") end
local most = channel.rules.max_players - SPARE_SEATS
if channel.standing and seated_from(arg.address) >= most then
  return refuse("too_many_seats", {most = most})
end
if channel.phase == "idle" and over_quota(call("HGET", key.usage, "owner")) then
  return refuse("channel_over_share")
end

call("SADD", key.visited, arg.id)
call("HSET", key.seen, arg.player, channel.number)
if arg.address ~= "" then call("HSET", key.addresses, arg.player, arg.address) end
local plays_now = false
if channel.phase == "playing" and now < channel.ends_at then
  local rules = cjson.decode(call("HGET", key.round, "rules"))
  -- Leavers stay on the roster, so it needs a bound of its own.
  plays_now = rules.late_join and call("HLEN", key.roster) < 2 * rules.max_players
end
give_seat(arg.player, bot, plays_now)
if not bot and not channel.standing and host == "" and private == "" then
  call("HSET", key.room, "host", arg.player)
  emit_change('["host"]')
end
if channel.phase == "idle" then count_down(channel) end
settle()
