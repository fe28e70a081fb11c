"""The steps of live play. A view checks its input's shape, and then calls these."""
