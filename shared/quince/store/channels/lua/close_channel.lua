-- Delete a channel. Its log stays for a minute, so that listeners hear why it ended.
-- It counts against `player`'s cap. With `if_unused`, only a channel whose time has run out goes.
-- KEYS: created listing language_listing
-- ARGV: id if_unused
-- USES: channel
-- Emits channel_closed.
if arg.if_unused ~= "" and not is_due("expire", arg.room) then return end
for _, task in ipairs({"clock", "progress", "deal", "score", "leave", "expire"}) do
  set_timer(task, arg.room, nil)
end
if not exists(key.room) then return end

local listed_as = call("HGET", key.room, "listed_as")
call("ZREM", key.listing, listed_as)
call("ZREM", key.language_listing, listed_as)
call("SREM", key.created, arg.id)
end_review()
emit("channel_closed")
call("PEXPIRE", key.events, 60000)
-- Rounds that the archivist has yet to take still count for their players.
for _, name in ipairs({key.history, key.results}) do
  call("PEXPIRE", name, exists(key.archive) and int(SPARE_LIFE_MS) or 0)
end
tell_archive("closed:" .. arg.room)
call("DEL", key.room, key.seats, key.seen, key.totals, key.deal, key.round, key.roster, key.words,
  key.votes, key.leaving, key.removed, key.members, key.names, key.matches,
  key.sums)
