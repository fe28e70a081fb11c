"""What takes several steps. A view or a command checks its input's shape, then calls these."""
