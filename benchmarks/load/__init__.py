"""Measures the server under load, on processes that it starts itself on loopback."""
