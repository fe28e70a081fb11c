"""`quince solve`: every word on a board, with no server."""

import json
import shutil
import textwrap
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import normalize

import click

from quince.lexicon.importing.textfile import STANDARD_INPUT, FileError, decode, read_bytes
from quince.lexicon.language import Language
from quince.lexicon.reader import Options
from quince.lexicon.shipped import shipped_languages, shipped_words
from quince.lexicon.wordlist import WordList
from quince.rules.board import Board, BoardError, split_tiles
from quince.rules.ruleset import PRESETS, Rules
from quince.rules.scoring import word_points
from quince.rules.words import Solution
from quince.settings import Settings
from quince_services.cli.own_list import column_option, list_to_solve_with, sheet_option

if TYPE_CHECKING:
    from quince.lexicon.search.boardfile import Batch
    from quince.lexicon.solver import Solver

FILE = click.Path(dir_okay=False, exists=True, allow_dash=True, path_type=Path)


@click.command()
@click.argument("board", required=False)
@click.option("--preset", type=click.Choice(list(PRESETS)), default="quince", show_default=True)
@click.option("--wrap", is_flag=True, help="Join the board's opposite edges.")
@click.option("--language", "language_id", metavar="L", default="en", show_default=True)
@click.option("--words", type=FILE, help="Use this list as it is, in place of the language's.")
@click.option("--encoding", metavar="E", help="Of the --words file, if it cannot be told.")
@sheet_option
@column_option
@click.option("--min-length", type=click.IntRange(3, 8), help="In place of the preset's.")
@click.option("--json", "as_json", is_flag=True, help="Print the board, points and paths as JSON.")
@click.option("--boards", type=FILE, help="With --count: a board on each line. - reads stdin.")
@click.option("--count", is_flag=True, help="Print only how many words each board holds.")
def solve(
    board: str | None,
    preset: str,
    wrap: bool,
    language_id: str,
    words: Path | None,
    encoding: str | None,
    sheet: str | None,
    column: str | None,
    min_length: int | None,
    as_json: bool,
    boards: Path | None,
    count: bool,
) -> None:
    """List every word on a board. Needs no server.

    BOARD is rows split by / or line ends, with spaces between tiles, or just the letters, in which
    q is the QU tile. # is a blocked tile.

    \b
      quince solve "QU I T E/S A R N/L O P D/M E C H"
      quince solve perslatgsineters --preset boggly --json
    """
    for wrong, message in [
        ((board is None) == (boards is None), "Give either a BOARD or --boards FILE."),
        (boards and not count, "--boards needs --count."),
        (count and as_json, "Give either --count or --json."),
        (encoding and not words, "--encoding is that of --words FILE, which is missing."),
        (sheet and not words, "--sheet is one of --words FILE, which is missing."),
        (column and not words, "--column is one of --words FILE, which is missing."),
        (words == boards == STANDARD_INPUT, "Only one of --words and --boards can read stdin."),
    ]:
        if wrong:
            raise click.UsageError(message)
    language, listed = (
        list_to_solve_with(words, language_id, Options(encoding, sheet, column), board or "")
        if words
        else (_language(language_id), None)
    )
    rules = replace(PRESETS[preset], min_length=min_length or PRESETS[preset].min_length)

    if boards:
        from quince.lexicon.search.boardfile import count_boards

        # The boards are read before the solver opens, so that a bad file fails at once.
        batches = _read_boards(boards, language)
        counts = count_boards(batches, _solver(language, listed), wrap, rules.min_length)
        click.echo("\n".join(map(str, counts)))
        return
    try:
        parsed = language.board(split_tiles(normalize("NFC", board or "")), wrap)
    except BoardError as error:
        raise click.BadParameter(str(error), param_hint="BOARD") from error
    solution = _solver(language, listed).solve(parsed, rules.min_length)
    if count:
        click.echo(len(solution))
    else:
        click.echo((_as_json if as_json else _for_people)(parsed, solution, language, rules))


def _language(language_id: str) -> Language:
    languages = shipped_languages()
    if language_id.lower() not in languages:
        message = (
            f"No list ships for {language_id!r}. Choose from: {', '.join(languages)},"
            " or give --words FILE."
        )
        raise click.BadParameter(message, param_hint="--language")
    return languages[language_id.lower()]


def _read_boards(path: Path, language: Language) -> list["Batch"]:
    from quince.lexicon.search.boardfile import BoardFileError, read_boards

    try:
        batches = read_boards(decode(read_bytes(path), None, language)[0], language)
    except FileError as error:
        raise click.ClickException(f"{path}: {error}") from error
    except BoardFileError as error:
        raise click.ClickException(f"{path}, {error}") from error
    if not batches:
        raise click.ClickException(f"{path}: It holds no board.")
    return batches


def _solver(language: Language, listed: WordList | None) -> "Solver":
    # Not at the top: numba takes a second to load, and no other command needs it.
    from quince.lexicon.solver import open_solver, solver_for_list

    cache_dir = Settings.from_env().cache_dir
    if listed:
        return solver_for_list(language, listed, cache_dir)
    return open_solver(language, cache_dir, lambda: shipped_words(language.id))


def _as_json(board: Board, solution: Solution, language: Language, rules: Rules) -> str:
    points = {word: word_points(word, rules) for word in solution}
    return json.dumps(
        {
            "board": {"size": board.size, "wrap": board.wrap, "tiles": language.show(board)},
            "points": sum(points.values()),
            "words": [
                {"word": word, "path": entry.path, "points": points[word]}
                for word, entry in solution.items()
            ],
        }
    )


def _for_people(board: Board, solution: Solution, language: Language, rules: Rules) -> str:
    tiles = [f"{tile:<2}" for tile in language.show(board)]
    lines = [
        "  " + " ".join(tiles[start : start + board.size]).rstrip()
        for start in range(0, len(tiles), board.size)
    ]
    width = min(shutil.get_terminal_size().columns, 100)
    for length, group in groupby(sorted(solution, key=len, reverse=True), key=len):
        displays = [solution[word].display for word in group]
        lines += ["", f"{length} letters ({len(displays)})"]
        lines += textwrap.wrap(
            " ".join(displays),
            width,
            initial_indent="  ",
            subsequent_indent="  ",
            break_long_words=False,
        )
    points = sum(word_points(word, rules) for word in solution)
    summary = f"{_many(len(solution), 'word')} of {rules.min_length} letters or more"
    return "\n".join([*lines, "", f"{summary}, {_many(points, 'point')}"])


def _many(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
