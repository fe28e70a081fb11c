-- Record the host's ruling on a word, and ask for the results to be revised.
-- ARGV: player
-- USES: ballots host
local refusal = check_host(arg.player) or check_review()
if refusal then return refusal end
local page = read_page()
local function has_line(ending) return string.find(page, "\n" .. arg.word .. ending, 1, true) end
if not (has_line("\n") or has_line(" ") or has_line("@")) then return refuse("not_entered") end
return cast("!")
