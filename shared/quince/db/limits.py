"""The limits that hold on both kinds of database."""

from contextvars import ContextVar

POOL_SIZE = 4
TIMEOUT_SECONDS = 3.0

unlimited = ContextVar("unlimited", default=False)
"""Whether this thread is inside `no_time_limit`."""
