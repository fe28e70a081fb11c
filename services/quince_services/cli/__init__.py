"""The `quince` command."""

import os
import signal
from importlib import import_module
from typing import Any

# Linux drops a signal to a container's first process unless that has a handler, and a service sets
# its own only once it is ready. This comes before the imports, which take a while.
if os.getpid() == 1:
    signal.signal(signal.SIGTERM, lambda number, _frame: os._exit(128 + number))

import click

from quince.settings import SettingsError
from quince_services.up.errors import UpError

COMMANDS = {
    "up": "up",
    "solve": "solve",
    "words": "words",
    "status": "status",
    "storage": "storage",
    **dict.fromkeys(("lobby", "scheduler", "solver", "scorer", "archivist", "health"), "serve"),
    **dict.fromkeys(("backup", "restore"), "backups"),
    **dict.fromkeys(("invite", "players", "channels"), "moderation"),
}
"""The module of each. Only the one that is run is loaded, since a service keeps all it imports."""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # For a name that is none of them, click suggests the nearest of those that it has.
        for name in [cmd_name] if cmd_name in COMMANDS else COMMANDS:
            self.add_command(getattr(import_module(f"{__name__}.{COMMANDS[name]}"), name))
        return super().get_command(ctx, cmd_name)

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
            from quince.errors import RefusedError, StoreError

            if isinstance(error, RefusedError | SettingsError | StoreError | UpError):
                raise click.ClickException(str(error)) from error
            raise


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="quince")
def main() -> None:
    """An open server for Boggle-style word games. Start with `quince up`."""
