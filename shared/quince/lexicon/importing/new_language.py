"""Making a language out of someone's word list."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from quince.lexicon.importing.alphabets import derive_alphabet
from quince.lexicon.importing.entries import Progress, Reading, fold_entries, read_entries
from quince.lexicon.importing.making_dice import derive_dice
from quince.lexicon.importing.report import Report
from quince.lexicon.importing.shapes import Entries
from quince.lexicon.importing.textfile import FileError
from quince.lexicon.language import Language
from quince.lexicon.shipped import known_as, known_languages
from quince.lexicon.wordlist import WordList
from quince.rules.board import BLOCKED

CREDIT = "A list imported by the host of this server"


class Imported(NamedTuple):
    language: Language
    words: WordList
    report: Report


def import_list(
    path: Path,
    language_id: str,
    *,
    like: Language | None = None,
    before: Language | None = None,
    encoding: str | None = None,
    progress: Progress | None = None,
    column: str | None = None,
) -> Imported:
    """Read the file as a language. Raises `FileError`.

    `before` is the language that has or had this id. Its dice stay, whatever else changes.
    `column` is the number, letter or name of a table's column, or `all`.
    """
    model = like or before or known_as(language_id)
    if model and (like or _has_known_alphabet(model)):
        reading = fold_entries(*read_entries(path, model, encoding, column=column), model, progress)
    else:
        found, encoding = read_entries(path, None, encoding, column=column)
        model, reading = _read_unknown(found, language_id, model, encoding, progress)
    words = reading.words
    named = before or known_languages().get(language_id)
    dice = (before and before.dice) or (like and like.dice) or derive_dice(words.words)
    on_dice = set("".join(face for each in dice.values() for die in each for face in die))
    if before and not _fits(on_dice - {BLOCKED}, model, words):
        raise FileError(
            f"Its alphabet does not suit the dice of {language_id!r}, which never change because"
            " game numbers depend on them. Choose another id."
        )
    language = replace(
        model,
        id=language_id,
        name=named.name if named else language_id,
        list_digest=words.digest,
        word_count=len(words),
        credit=CREDIT,
        dice=dice,
    )
    return Imported(language, words, reading.report)


def _has_known_alphabet(language: Language) -> bool:
    alphabets = [(known.letters, known.foldings) for known in known_languages().values()]
    return (language.letters, language.foldings) in alphabets


def _read_unknown(
    found: Entries,
    language_id: str,
    before: Language | None,
    encoding: str,
    progress: Progress | None,
) -> tuple[Language, Reading]:
    entries = list(found.entries)
    letters, foldings = derive_alphabet(entries, keep=before.letters if before else "")
    language = Language(language_id, language_id, "", 0, "", letters, foldings, {})
    return language, fold_entries(found._replace(entries=entries), encoding, language, progress)


def _fits(on_dice: set[str], language: Language, words: WordList) -> bool:
    sample = words.words[:: len(words) // 1000 + 1]
    return on_dice <= set(language.letters) and any(map(on_dice.issuperset, sample))
