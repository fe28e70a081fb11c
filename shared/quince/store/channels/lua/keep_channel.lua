-- Put off the expiry of a channel that nobody has used.
-- USES: channel
if exists(key.room) then settle() end
