-- Who may change their list of words, and when.
-- KEYS: player room seen removed round roster groups
-- ARGV: room player session number
-- USES: players/sessions channels/readers

local is_game = string.sub(arg.room, 1, 5) == "game:"

-- Returns a refusal, or nil and the round's id and start.
local function check_entry()
  -- A lobby may not have checked the token for this request. With no session, it is not a lobby.
  if not (is_live(arg.session) or arg.session == "" and exists(key.player)) then
    return refuse("unauthorized")
  end
  local id, number, state, started_at, ends_at =
    unpack(call("HMGET", key.round, "id", "number", "state", "started_at", "ends_at"))
  local over = state ~= "open" or (ends_at and now > ends_at + GRACE_MS)
  number = number or "0"

  if is_game then
    if call("HGET", key.room, "player") ~= arg.player then return refuse("not_found") end
    if over then return refuse(state == "paused" and "game_paused" or "game_over") end
    return nil, id, started_at
  end
  local seen = call("HGET", key.seen, arg.player)
  if not seen then
    if call("SISMEMBER", key.removed, arg.player) == 1 then return refuse("removed") end
    return check_reader(arg.player) or refuse(exists(key.room) and "not_joined" or "not_found")
  end
  if seen ~= number then call("HSET", key.seen, arg.player, number) end
  if tonumber(arg.number) > tonumber(number) then return refuse("round_not_started") end
  if arg.number ~= number or over then return refuse("round_closed") end
  if not has(key.roster, arg.player) then return refuse("not_in_round") end
  return nil, id, started_at
end
