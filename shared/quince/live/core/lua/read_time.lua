-- Returns the time in milliseconds.
return int(now)
