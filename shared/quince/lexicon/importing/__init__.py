"""From a file's bytes to a language. `reader` is the way in."""
