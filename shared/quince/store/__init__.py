"""The only code that speaks to Redis. Each change of state is one script in `lua/`."""
