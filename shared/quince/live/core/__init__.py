"""What every feature stands on: connections, scripts, keys, limits and errors."""
