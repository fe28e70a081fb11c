-- Start a game. `fields` and `deal` are JSON for its hash and its round's.
-- `day` is "" unless it is a daily game. `board` stands for its tiles.
-- KEYS: player games running attempt
-- ARGV: id player fields deal seat day board cap
-- USES: game once
-- Returns the game's id, which is an earlier game's if this was asked for before.
local before = replay() or call("GET", key.attempt)
if before then return before end
if not exists(key.player) then return refuse("unauthorized") end
if arg.cap ~= "" and call("HLEN", key.running) >= tonumber(arg.cap) then
  return refuse("rate_limited", "You have " .. arg.cap .. " unfinished games. Give one up first.", 60)
end

fill(key.room, arg.fields)
call("HSET", key.room, "player", arg.player, "started_at", int(now))
fill(key.round, arg.deal)
open_round(1, cjson.decode(call("HGET", key.round, "rules")))
call("HSET", key.roster, arg.player, arg.seat)
set_game_timer()

call("HSET", key.running, arg.id, arg.board)
call("ZREMRANGEBYSCORE", key.games, "-inf", int(now - UNFINISHED_LIFE_MS - GAME_LIFE_MS))
-- No two games share a time, so that a time can be a cursor.
local latest = call("ZRANGE", key.games, -1, -1, "WITHSCORES")[2] or 0
call("ZADD", key.games, int(math.max(now, latest + 1)), arg.id)
call("PEXPIRE", key.games, int(UNFINISHED_LIFE_MS + GAME_LIFE_MS))
if arg.day ~= "" then call("SET", key.attempt, arg.id, "PX", 2 * DAY_MS) end
remember(arg.id)
return arg.id
