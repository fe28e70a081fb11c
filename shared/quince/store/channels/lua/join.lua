-- Give a player a seat, and start the countdown of an idle channel. Joining twice changes nothing.
-- KEYS: player visited claims
-- ARGV: id player
-- USES: channel names players/claims
-- Refuses with removed, channel_locked, bots_not_allowed, channel_full or channel_over_share.
-- Emits player_joined and countdown_started.
local channel = read_channel()
if not channel then return refuse("not_found") end
local name, bot = unpack(call("HMGET", key.player, "name", "bot"))
if not name then return refuse("unauthorized") end
if has(key.seats, arg.player) then return end
bot = bot == "1"
local host, locked = unpack(call("HMGET", key.room, "host", "locked"))
if call("SISMEMBER", key.removed, arg.player) == 1 then return refuse("removed") end
if locked == "1" and host ~= arg.player and not has(key.totals, arg.player) then
  return refuse("channel_locked")
end
if bot and not channel.rules.allow_bots then return refuse("bots_not_allowed") end
if seated() >= channel.rules.max_players then return refuse("channel_full") end
if channel.phase == "idle" and over_share(call("HGET", key.claims, "owner")) then
  return refuse("channel_over_share")
end

call("SADD", key.visited, arg.id)
call("HSET", key.seen, arg.player, channel.number)
local plays_now = false
if channel.phase == "playing" and now < channel.ends_at then
  local rules = cjson.decode(call("HGET", key.round, "rules"))
  -- Leavers stay on the roster, so it needs a bound of its own.
  plays_now = rules.late_join and call("HLEN", key.roster) < 2 * rules.max_players
end
give_seat(arg.player, (name_here(name)), bot, plays_now)
if not bot and not channel.standing and host == "" then
  call("HSET", key.room, "host", arg.player)
  emit_change('["host"]')
end
if channel.phase == "idle" then count_down(channel) end
settle()
