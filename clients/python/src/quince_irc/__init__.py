"""A bridge that plays Quince's `race` in an IRC channel. The command is `quince-irc`."""

import sys
from importlib.util import find_spec


def main() -> None:
    # The command is installed with the library, and its own dependency only with the extra.
    if not find_spec("irc"):
        sys.exit("quince-irc needs the irc package. Install quince-client with its extra, [irc].")
    from quince_irc.cli import run

    run(sys.argv[1:])
