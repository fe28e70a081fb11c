"""The `quince` command."""

import os
import signal
from typing import Any

# Linux drops a signal to a container's first process unless that has a handler, and a service sets
# its own only once it is ready. This comes before the imports, which take a while.
if os.getpid() == 1:
    signal.signal(signal.SIGTERM, lambda number, _frame: os._exit(128 + number))

import click

from quince.settings import SettingsError
from quince_services.cli import backups, moderation, serve, solve, status, storage, up, words
from quince_services.up.errors import UpError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """Show a fault of the set-up as one line. Anything else is a bug, and keeps its trace."""
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, BrokenPipeError):
            raise
        except OSError as error:
            problem = f"Cannot use {error.filename}: {error.strerror}." if error.filename else error
            raise click.ClickException(str(problem)) from error
        except Exception as error:
            # Not at the top: the store loads redis, which the lobby must not do before it forks.
            from quince.store.core.errors import StoreError

            if isinstance(error, SettingsError | StoreError | UpError):
                raise click.ClickException(str(error)) from error
            raise


@click.group(
    cls=_Commands,
    commands=[
        up.up,
        solve.solve,
        words.words,
        serve.lobby,
        serve.scheduler,
        serve.solver,
        serve.scorer,
        serve.archivist,
        serve.health,
        status.status,
        storage.storage,
        backups.backup,
        backups.restore,
        moderation.players,
        moderation.channels,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="quince")
def main() -> None:
    """An open server for Boggle-style word games. Start with `quince up`."""
