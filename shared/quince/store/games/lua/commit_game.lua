-- Keep a game's results, and its `row` if it has one for its table. A second commit does nothing.
-- With no `results` it counts a failed attempt instead, and after too many the game is void.
-- KEYS: player running tables table results challenge puzzles
-- ARGV: game player id revision results points verified_points rival_points rival_verified_points
-- ARGV: table row
-- USES: game rounds/targets core/outbox
-- Returns 1 if the game is settled by this call.
local round = read_round()
if not awaits(round, arg.id, arg.revision) then return 0 end
if arg.results == "" and not fails_for_good() then return 0 end

mark_scored(round, arg.revision, arg.results == "" and "voided" or "scored")
if arg.results ~= "" then
  call("HSET", key.results, round.number, arg.results)
  call("HSET", key.room, "points", arg.points, "verified_points", arg.verified_points)
  if arg.row ~= "" and exists(key.player) then
    -- Equal scores fall back on byte order, and a row begins with the time that its game ended.
    call("ZADD", key.table, 0 - arg.verified_points, arg.row)
    call("ZREMRANGEBYRANK", key.table, KEPT_SCORES, -1)
    call("SADD", key.tables, arg.table)
  end
  local taker = cjson.decode(call("HGET", key.challenge, "taker:" .. arg.player) or "{}")
  if taker.game == arg.game then
    taker.points, taker.challenger_points = tonumber(arg.points), tonumber(arg.rival_points)
    taker.verified_points = tonumber(arg.verified_points)
    taker.challenger_verified_points = tonumber(arg.rival_verified_points)
    call("HSET", key.challenge, "taker:" .. arg.player, cjson.encode(taker))
  end
end
local game = pick(key.room, {"language", "puzzle_day"})
if game.puzzle_day and exists(key.player) then
  local found, of = 0, 0
  for word in each_target() do found, of = found + (has_word(arg.player, word) and 1 or 0), of + 1 end
  local day, hints = game.language .. " " .. game.puzzle_day, call("HGET", key.round, "hints_used")
  call("HSET", key.puzzles, day, table.concat({arg.game, found, of, hints or 0}, " "))
  -- One that ended by being left open was not given up, so its day can be begun again.
  if round.ended_at >= abandoned_at() then call("HDEL", key.puzzles, day) end
end
send_to_archive(arg.room)
call("HDEL", key.running, arg.game)
call("HDEL", key.round, "solution")
for _, name in ipairs({key.room, key.round, key.roster, key.words, key.results}) do
  call("PEXPIRE", name, int(GAME_LIFE_MS))
end
return 1
