"""How boards are searched. `solver` and `dealing` are the way in."""
