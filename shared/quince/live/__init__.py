"""What is being played. This is the only code that speaks to Redis, and it never waits for SQL.

Each folder is a feature. Each change of state is one script in its `lua/`, declared with its inputs
and its reply in its `scripts.py`.
"""
