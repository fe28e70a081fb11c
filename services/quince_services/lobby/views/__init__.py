"""The routes. Each view takes a schema in, calls the store or an action, and gives one out."""
