"""The rules of the game. Pure: no input or output, and no clock."""
