-- Start a game. `fields`, `deal` and `roster` are JSON for its hash, its round's and its roster.
-- `day` is "" unless it is a daily game. `board` stands for its tiles.
-- KEYS: player games running challenge challenges faced archive claims
-- ARGV: id player fields deal roster day board challenge cap payer
-- USES: game attempts players/claims
-- Returns the game's id, which is an earlier game's if this was asked for before.
local before = earlier_game()
if before then return before end
if not exists(key.player) then return refuse("unauthorized") end
if arg.cap ~= "" and call("HLEN", key.running) >= tonumber(arg.cap) then
  return refuse("too_many_games", {most = tonumber(arg.cap)})
end
local refusal = check_share(arg.payer)
if refusal then return refusal end

fill(key.room, arg.fields)
call("HSET", key.room, "player", arg.player, "started_at", int(now))
fill(key.round, arg.deal)
open_round(1, cjson.decode(call("HGET", key.round, "rules")))
fill(key.roster, arg.roster)
set_game_timer()

call("HSET", key.running, arg.id, arg.board)
call("ZREMRANGEBYSCORE", key.games, "-inf", int(now - UNFINISHED_LIFE_MS - GAME_LIFE_MS))
-- No two games share a time, so that a time can be a cursor.
local latest = call("ZRANGE", key.games, -1, -1, "WITHSCORES")[2] or 0
call("ZADD", key.games, int(math.max(now, latest + 1)), arg.id)
call("PEXPIRE", key.games, int(UNFINISHED_LIFE_MS + GAME_LIFE_MS))
if arg.day ~= "" then call("SET", key.attempt, arg.id, "PX", 2 * DAY_MS) end
if arg.puzzle ~= "" then call("HSET", key.puzzles, arg.puzzle, arg.id) end
if has(key.challenge, "taker:" .. arg.player) then
  call("HSET", key.room, "replay", "1")
elseif exists(key.challenge) and call("HINCRBY", key.challenge, "takers", 1) <= KEPT_TAKERS then
  local name = call("HGET", key.room, "name")
  call("HSET", key.challenge, "taker:" .. arg.player,
    cjson.encode({id = arg.player, name = name, game = arg.id, started_at = now}))
  call("SADD", key.challenges, arg.challenge)
  call("PEXPIRE", key.challenges, int(GAME_LIFE_MS + (exists(key.archive) and SPARE_LIFE_MS or 0)))
end
if arg.challenge ~= "" then
  call("SADD", key.faced, arg.id)
  call("PEXPIRE", key.faced, int(UNFINISHED_LIFE_MS + GAME_LIFE_MS))
end
claim_as_owner(arg.payer, #arg.deal, arg.room, key.claims)
remember(arg.id)
return arg.id
