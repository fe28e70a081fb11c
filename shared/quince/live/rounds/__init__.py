"""A round in any room: its deal, the words that are entered, and its results."""
