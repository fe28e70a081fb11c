"""Scripts that rebuild the shipped word lists."""
