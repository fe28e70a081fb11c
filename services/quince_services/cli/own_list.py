"""Reading someone's word list at the command line, with progress and a report."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import click

from quince.lexicon.language import MAX_LETTERS, Language
from quince.lexicon.reader import FileError, Imported, Options, Progress, import_list
from quince.lexicon.shipped import known_as
from quince.lexicon.wordlist import WordList

LOGGED_FROM = 100_000
"""Entries. A shorter list is read too soon for its progress to be worth a line in a log."""

column_option = click.option(
    "--column", metavar="C", help="The columns of words: numbers, letters or names, or all."
)
sheet_option = click.option(
    "--sheet", metavar="S", help="The sheets to read: numbers or names, or all."
)


def read_list(
    path: Path,
    language_id: str,
    options: Options,
    like: Language | None = None,
    before: Language | None = None,
) -> Imported:
    try:
        with _progress(path) as progress:
            return import_list(
                path, language_id, options, like=like, before=before, progress=progress
            )
    except FileError as error:
        raise click.ClickException(f"{path}: {error}") from error


def list_to_solve_with(
    path: Path, language_id: str, options: Options, board: str
) -> tuple[Language, WordList]:
    """The list and its language, which need not be one that Quince knows. Reports on stderr."""
    language, words, report = read_list(path, language_id.lower(), options)
    click.echo("\n".join(report.lines()), err=True)
    # A short list may lack letters that are on the board.
    extra = set(filter(str.isalpha, language.fold_characters(board))) - set(language.letters)
    if not known_as(language.id) and len(language.letters) + len(extra) <= MAX_LETTERS:
        language = replace(language, letters=language.letters + "".join(sorted(extra)))
    return language, words


@contextmanager
def _progress(path: Path) -> Iterator[Progress]:
    """On stderr: a bar on a terminal, and otherwise a line for each quarter."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import Progress as Bars

        with Bars(console=Console(stderr=True), transient=True) as bars:
            task = bars.add_task("Reading", total=None)
            yield lambda done, total: bars.update(task, completed=done, total=total)
        return
    told = -1

    def tell(done: int, total: int) -> None:
        nonlocal told
        if total >= LOGGED_FROM and done * 4 // total > told:
            told = done * 4 // total
            click.echo(f"Reading {path.name}: {told * 25}% of {total:,} entries", err=True)

    yield tell
