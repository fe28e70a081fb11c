"""The routes. Each view takes a schema in, makes one call to the store, and gives one out."""
