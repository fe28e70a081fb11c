-- Delete a channel. Its log stays for a minute, so that listeners hear why it ended.
-- It counts against `player`'s cap. With `if_unused`, only one with neither host nor group,
-- whose time has run out, goes.
-- KEYS: groups created listing language_listing
-- ARGV: id if_unused
-- USES: channel core/expiry
-- Emits channel_closed.
if arg.if_unused ~= "" and exists(key.room) then
  local room = pick(key.room, {"host", "group"})
  local has_group = cjson.decode(call("HGET", key.groups, room.group or "") or "{}").roles
  if room.host ~= "" or next(has_group or {}) then return set_timer("expire", arg.room, nil) end
  if not has_expired(arg.room, key.room) then return end
end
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
-- Nothing will be left to say who may read the rest of the log.
if call("HGET", key.room, "private") == "1" then call("XTRIM", key.events, "MAXLEN", 1) end
call("PEXPIRE", key.events, 60000)
send_to_archive("closed", arg.room)
-- Its results stay until SQL has them, as they still count for their players.
call("DEL", key.room, key.seats, key.seen, key.totals, key.deal, key.round, key.roster, key.words,
  key.taken, key.votes, key.leaving, key.removed, key.members, key.names, key.matches,
  key.sums, key.addresses)
