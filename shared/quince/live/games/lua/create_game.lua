-- Start a game. `fields`, `deal` and `roster` are JSON for its hash, its round's and its roster.
-- `day` is "" unless it is a daily game. `board` stands for its tiles.
-- KEYS: player games running contest_boards
-- ARGV: id player fields deal roster day board cap deadline
-- USES: game attempts
-- Returns the game's id, which is an earlier game's if this was asked for before.
local before = earlier_game()
if before then return before end
if exists(key.room) then return arg.id end
if now >= (tonumber(arg.deadline) or math.huge) then return refuse("contest_not_open") end
if not exists(key.player) then return refuse("unauthorized") end
if arg.cap ~= "" and call("HLEN", key.running) >= tonumber(arg.cap) then
  return refuse("too_many_games", {most = tonumber(arg.cap)})
end

fill(key.room, arg.fields)
call("HSET", key.room, "player", arg.player, "started_at", int(now))
fill(key.round, arg.deal)
open_round(1, cjson.decode(call("HGET", key.round, "rules")))
fill(key.roster, arg.roster)
set_game_timer()

call("HSET", key.running, arg.id, arg.board)
-- No two games of a player share a time, so that a time can be a cursor.
local listed_at = int(math.max(now, (call("HGET", key.player, "listed_at") or 0) + 1))
call("HSET", key.player, "listed_at", listed_at)
call("ZADD", key.games, listed_at, arg.id)
if arg.day ~= "" then call("SET", key.attempt, arg.id, "PX", 2 * DAY_MS) end
if arg.puzzle ~= "" then call("HSET", key.puzzles, arg.puzzle, arg.id) end
if arg.deadline ~= "" then
  call("HSET", key.contest_boards, arg.id, arg.deadline .. " " .. arg.board)
end
remember(arg.id)
return arg.id
