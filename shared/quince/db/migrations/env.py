"""Alembic's entry point. `migrate` hands it a connection that holds the lock."""

from alembic import context

context.configure(**context.config.attributes)
context.run_migrations()
