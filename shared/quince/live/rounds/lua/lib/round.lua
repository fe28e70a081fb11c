-- The life of a round in any room: open, closed, then scored or voided.
-- `revision` rises whenever the results need working out, and `scored` is the last one committed.
-- KEYS: round roster words taken votes metrics
-- ARGV: room
-- USES: core/timers

local function read_round()
  local names = {"id", "number", "state", "started_at", "ends_at", "ended_at", "revision", "scored"}
  local values, round = call("HMGET", key.round, unpack(names)), {}
  for at, name in ipairs(names) do
    round[name] = (name == "id" or name == "state") and values[at] or tonumber(values[at])
  end
  return round
end

-- The round's hash already holds its deal. Returns the deadline, or nil if it is untimed.
local function open_round(number, rules)
  call("UNLINK", key.roster, key.words, key.taken, key.votes)
  call("HSET", key.round, "number", number, "state", "open", "started_at", int(now),
    "revision", 0, "scored", 0)
  local seconds = tonumber(rules.round_seconds)
  if seconds then
    call("HSET", key.round, "ends_at", int(now + seconds * 1000))
    return now + seconds * 1000
  end
end

local function revise_round()
  want_job("score", arg.room, true)
  return call("HINCRBY", key.round, "revision", 1)
end

-- The same, for a change to what a scorer may be at work on right now. Its commit must not count.
local function score_afresh()
  call("HSET", key.round, "least_revision", revise_round())
end

local function close_round(ended_at)
  call("HSET", key.round, "state", "closed", "ended_at", int(ended_at))
  revise_round()
end

-- Whether results worked out from this revision of this round are still news.
local function awaits(round, id, revision)
  local least = tonumber(call("HGET", key.round, "least_revision")) or 1
  return round.id == id and tonumber(revision) >= math.max(round.scored + 1, least)
end

-- Counts a failed attempt to score the round.
local function fails_for_good()
  return call("HINCRBY", key.round, "failures", 1) >= MAX_FAILURES
end

local function mark_scored(round, revision, state)
  call("HSET", key.round, "scored", revision, "state", state, "failures", 0)
  if state == "voided" then call("HINCRBY", key.metrics, "voided_rounds", 1) end
  set_timer("score", arg.room, round.revision > tonumber(revision) and now or nil)
end
