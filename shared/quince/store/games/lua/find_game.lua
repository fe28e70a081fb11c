-- Find the game that an earlier request made, or else the player's attempt at a daily board.
-- KEYS: attempt
-- USES: core/idempotency
-- Refuses with key_reused.
return replay() or call("GET", key.attempt)
