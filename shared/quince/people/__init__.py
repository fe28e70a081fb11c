"""Players, their accounts and their names."""
