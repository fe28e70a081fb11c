-- Votes and rulings, which are taken during a round's review.
-- ARGV: number word accept
-- USES: channel

-- Returns a refusal, or nil if round `number` is in its review.
local function check_review()
  local channel = read_channel()
  if not channel then return refuse("not_found") end
  if tonumber(arg.number) > channel.number then return refuse("round_not_started") end
  if tonumber(arg.number) < channel.number or channel.phase ~= "review" or read_round().state ~= "scored"
    or (channel.ends_at and now >= channel.ends_at) then
    return refuse("voting_closed")
  end
end

-- The page of the round's words that would hold this one: see `scoring.py`.
local function read_page()
  local round = pick(key.round, {"id", "pages"})
  local page = 0
  if tonumber(round.pages) > 1 then
    page = tonumber(string.sub(redis.sha1hex(round.id .. arg.word), 1, 6), 16) % round.pages
  end
  return call("HGET", key.round, "questionable" .. (page > 0 and ":" .. int(page) or ""))
end

-- Returns the round's id and the revision whose results will hold this ballot.
local function cast(voter)
  local round, ballot = read_round(), arg.word .. " " .. voter
  if call("HGET", key.votes, ballot) ~= arg.accept then
    call("HSET", key.votes, ballot, arg.accept)
    round.revision = revise_round()
    call("HSET", key.round, "ballot:" .. int(round.revision), arg.word)
  end
  return named({round_id = round.id, revision = round.revision})
end
