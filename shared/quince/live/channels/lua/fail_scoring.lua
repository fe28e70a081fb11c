-- Count a failed attempt to score a channel's round. After too many it is void, and play goes on.
-- ARGV: id revision
-- USES: channel
-- Emits round_voided.
local round = read_round()
if not awaits(round, arg.id, arg.revision) then return end
if not fails_for_good() then return end
if round.state == "closed" then
  mark_scored(round, round.revision, "voided")
  void_round(round.number)
else
  -- It has results, which stand without the latest votes.
  mark_scored(round, round.revision, "scored")
end
settle()
