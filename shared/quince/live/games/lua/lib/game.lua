-- A solo game: one round, with one seat and a clock that can stop.
-- KEYS: room
-- USES: core/timers core/full rounds/round

local function is_unfinished(round)
  return round.state == "open" or round.state == "paused"
end

-- When it ends by itself, whatever its clock says: at its contest's deadline, or as abandoned.
local function abandoned_at()
  local game = pick(key.room, {"started_at", "deadline"})
  return tonumber(game.deadline) or game.started_at + UNFINISHED_LIFE_MS
end

local function set_game_timer()
  local round, due = read_round(), abandoned_at()
  if round.ends_at and round.ends_at > due and has(key.room, "deadline") then
    round.ends_at = due
    call("HSET", key.round, "ends_at", int(due))
  end
  if round.ends_at and round.ends_at <= due then due = round.ends_at + GRACE_MS end
  set_timer("clock", arg.room, is_unfinished(round) and due or nil)
end

local function end_game(ended_at)
  even_if_full() -- Reading a game may end it, and ending it leads to less being held.
  close_round(ended_at)
  set_game_timer()
end

-- Returns the round of `player`'s game, or nil if they have no such game. With no `player`, anyone's.
-- A game whose time is up is ended first, so none looks alive while the scheduler is away.
local function read_game(player)
  local owner = call("HGET", key.room, "player")
  if not owner or (player and player ~= owner) then return nil end
  local round, limit = read_round(), abandoned_at()
  if is_unfinished(round) then
    if round.ends_at and round.ends_at <= limit then
      if now >= round.ends_at + GRACE_MS then end_game(round.ends_at) end
    elseif now >= limit then
      end_game(limit)
    end
  end
  return read_round()
end
