-- A player has come into a group.
-- KEYS: player
-- USES: core/full
if not exists(key.player) or has(key.player, "in_groups") then return end
even_if_full()
call("HSET", key.player, "in_groups", 1)
