"""The lobby: the HTTP API, its event streams and its contract."""
