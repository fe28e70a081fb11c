"""Clients play while processes are killed and frozen. Then a checker looks for anything lost."""
