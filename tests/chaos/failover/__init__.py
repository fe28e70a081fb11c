"""Play while Redis's primary is lost again and again, then check that no word went with it."""
