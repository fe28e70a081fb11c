-- Delete a game, finished or not. With `if_untouched`, only a day's puzzle that is unfinished and
-- has had neither a word nor a hint.
-- ARGV: game if_untouched
-- USES: game dropping
-- Returns 1 if it went.
if arg.if_untouched ~= "" and (not has(key.room, "puzzle_day") or not is_unfinished(read_round())
  or exists(key.words) or has(key.round, "hints_used")) then
  return 0
end
drop_game(arg.game)
return 1
