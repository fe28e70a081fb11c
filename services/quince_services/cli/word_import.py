"""`quince words import`: anyone's word list becomes a language of a server."""

import time
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quince.lexicon.language import Language
from quince.lexicon.reader import NAMED, Options
from quince.lexicon.shipped import known_languages, shipped_languages
from quince.rules.board import Board
from quince.rules.dice import roll
from quince.rules.ruleset import PRESETS, WORD_FLOOR
from quince.settings import Settings
from quince_services.cli.options import data_dir_option, settings_for
from quince_services.cli.own_list import column_option, read_list, sheet_option

if TYPE_CHECKING:
    from quince.lexicon.reader import Imported
    from quince.live.core.connection import Store

TRIAL_BOARDS = 2000
SURELY_ENOUGH_WORDS = 50_000
MAX_LABEL_LENGTH = 300
INDEX_SECONDS = 120
LOOKS_A_SECOND = 10


def checked_id(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    from quince.live.core.keys import is_id

    language_id = text and text.strip().lower().replace("_", "-")
    if language_id is not None and not is_id(language_id):
        raise click.BadParameter(
            f"{text!r} is not an id. Use up to 64 of a-z, 0-9 and -, as in ru or en-year5."
        )
    return language_id


def _label(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    label = text and text.strip()
    if label is not None and not (0 < len(label) <= MAX_LABEL_LENGTH and label.isprintable()):
        raise click.BadParameter(f"Give 1 to {MAX_LABEL_LENGTH} characters, on one line.")
    return label


@click.command("import")
@click.argument(
    "file", type=click.Path(dir_okay=False, exists=True, allow_dash=True, path_type=Path)
)
@click.option(
    "--language",
    "language_id",
    metavar="L",
    callback=checked_id,
    help="The id that players choose it by, such as ru or en-year5. Only --dry-run needs none.",
)
@click.option(
    "--like", metavar="L", callback=checked_id, help="Borrow L's folding, dice and hide list."
)
@click.option("--replace", "overwrite", is_flag=True, help="Overwrite the list that has this id.")
@click.option("--encoding", metavar="E", help="Of the file, if it cannot be told.")
@sheet_option
@column_option
@click.option(
    "--dry-run", is_flag=True, help="Only print the words, and name all that would be skipped."
)
@click.option("--name", callback=_label, help="What players see in place of the id.")
@click.option("--credit", callback=_label, help="Where the list is from, and its licence.")
@data_dir_option
def import_(
    file: Path,
    language_id: str | None,
    like: str | None,
    overwrite: bool,
    encoding: str | None,
    sheet: str | None,
    column: str | None,
    dry_run: bool,
    name: str | None,
    credit: str | None,
    data_dir: Path | None,
) -> None:
    """Add the words in FILE as a language of its own. A running server has it at once.

    FILE may be a plain list, a table, a spreadsheet, a Word document, a PDF, JSON or a hunspell
    dictionary. - reads stdin.

    \b
      quince words import /usr/share/dict/italian --language it
      quince words import spellings.xlsx --dry-run --like en --sheet "Week 2" --column B
      quince words import spellings.csv --language en-year5 --like en
    """
    options = Options(encoding, sheet, column)
    if dry_run:
        report = read_list(file, language_id or "any language", options, _model(None, like)).report
        click.echo("\n".join(report.spellings))
        click.echo("\n".join(report.lines(whole=True)), err=True)
        return
    if language_id is None:
        raise click.UsageError("Missing option '--language'.")

    from quince.live import languages
    from quince.live.languages import imports
    from quince.play import word_lists
    from quince_services.cli.stored import any_store

    settings = settings_for(data_dir)
    with any_store(settings) as store:
        replacing = languages.imported(store, language_id)
        if (replacing or language_id in shipped_languages()) and not overwrite:
            raise click.ClickException(
                f"There is already a list {language_id!r}. Overwrite it with --replace, or keep"
                f" both with --language {language_id}-mine --like {language_id}."
            )
        before = imports.last_known(store, language_id)
        read = read_list(file, language_id, options, _model(store, like), before)
        language = replace(
            read.language, name=name or read.language.name, credit=credit or read.language.credit
        )
        click.echo("\n".join(read.report.lines()))
        if any(len(texts) > NAMED for texts in read.report.texts.values()):
            click.echo("With --dry-run, the report names all that is skipped.")
        word_lists.add(store, language, read.words.to_bytes(), replacing)
        _wait_for_index(store, language)

    if hidden := len(language.hidden.intersection(read.words.words)):
        click.echo(f"The hide list keeps {hidden:,} of its words out of play.")
    dice = "It keeps its dice" if before else "Its dice are now frozen"
    click.echo(f"Its alphabet has {len(language.letters)} letters: {language.letters}. {dice}.")
    click.echo(f"Imported {language_id}. Players can choose it now.")
    if warning := _too_small(read, settings):
        click.echo(warning, err=True)


def _model(store: "Store | None", like: str | None) -> Language | None:
    from quince.live import languages

    if like is None:
        return None
    stored = languages.every(store) if store else []
    choices = dict(known_languages()) | {each.id: each for each in stored}
    if like not in choices:
        message = f"There is no language {like!r}. Choose from: {', '.join(choices)}."
        raise click.BadParameter(message, param_hint="--like")
    return choices[like]


def _wait_for_index(store: "Store", language: Language) -> None:
    """So that a game started straight after the command does not time out."""
    from quince.play import word_lists

    for look in range(INDEX_SECONDS * LOOKS_A_SECOND):
        if not word_lists.is_being_prepared(store, language):
            return
        if look == LOOKS_A_SECOND:
            click.echo("The list is stored. Waiting for a solver to index it.", err=True)
        time.sleep(1 / LOOKS_A_SECOND)
    click.echo("Its index is not ready yet. If that lasts, see the solver's log.", err=True)


def _too_small(read: "Imported", settings: Settings) -> str | None:
    """A warning, if dice seldom or never give a board that clears the word floor."""
    if len(read.words) >= SURELY_ENOUGH_WORDS:
        return None
    from quince.lexicon.solver import solver_for_list

    solver = solver_for_list(read.language, read.words, settings.cache_dir)
    short = []
    for preset, rules in PRESETS.items():
        boards = [Board(roll(read.language.dice[rules.size], n)) for n in range(TRIAL_BOARDS)]
        if (best := max(solver.counts(boards, rules.min_length))) < WORD_FLOOR:
            short.append(f"{best} in {preset}")
    if not short:
        return None
    return (
        f"Warning: this list is too small for a full game. A board should hold {WORD_FLOOR} words,"
        f" but the best of {TRIAL_BOARDS:,} held {' and '.join(short)}. Quince will deal the best"
        " that it finds. Add words, or write your own boards."
    )
