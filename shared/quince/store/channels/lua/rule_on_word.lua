-- Record the host's ruling on a word, and ask for the round to be scored again.
-- `entered` is whether the round's results have that word on somebody's list.
-- ARGV: entered
-- USES: ballots host
local refusal = check_host() or check_review()
if refusal then return refusal end
if arg.entered == "" then return refuse("not_entered") end
return cast("!")
