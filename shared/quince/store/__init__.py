"""The only code that speaks to Redis.

Each folder is a feature. Each change of state is one script in its `lua/`, declared with its inputs
and its reply in its `scripts.py`.
"""
