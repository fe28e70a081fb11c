import asyncio

import click
from rich import box
from rich.console import Console
from rich.table import Table

from benchmarks.load import (
    channels,
    contests,
    greed,
    heavy,
    races,
    results,
    school,
    soak,
    stalls,
    storage,
    streams,
    words,
)

PARTS = {
    "words": words.measure,
    "streams": streams.measure,
    "channels": channels.measure,
    "races": races.measure,
    "contests": contests.measure,
    "heavy": heavy.measure,
    "results": results.measure,
    "storage": storage.measure,
    "school": school.measure,
    "greed": greed.measure,
    "stalls": stalls.measure,
    "soak": soak.measure,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    """Measure the server. With no PARTS it runs all but the soak, in about 30 minutes."""
    table = Table("Measure", "Result", "Target", "Met", box=box.MARKDOWN)
    for part in parts or [name for name in PARTS if name != "soak"]:
        click.echo(f"Measuring {part}…", err=True)
        for measure, result, target, met in asyncio.run(PARTS[part]()):
            table.add_row(measure, result, target, {True: "yes", False: "NO", None: ""}[met])
    Console(width=140).print(table)


if __name__ == "__main__":
    main()
