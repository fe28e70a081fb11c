"""Making a language out of someone's word list."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from quince.lexicon.importing import alphabets, making_dice
from quince.lexicon.importing.dictionary import Dictionary, same_alphabet, shipped_list
from quince.lexicon.importing.entries import Options, Progress, fold_entries, read_entries
from quince.lexicon.importing.report import Report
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
    options: Options,
    *,
    like: Language | None = None,
    before: Language | None = None,
    progress: Progress | None = None,
) -> Imported:
    """Read the file as a language. Raises `FileError`.

    `before` is the language that has or had this id. Its dice stay, whatever else changes.
    """
    model = like or before or known_as(language_id)
    if model and (like or same_alphabet(model)):
        # `it` may borrow the alphabet of English, but English words are no guide to its columns.
        is_code = len(language_id.partition("-")[0]) == 2
        dictionary = Dictionary(model, shipped_list(language_id if is_code else model.id))
        found = read_entries(path, dictionary, options)
    else:
        found = _, entries, _ = read_entries(path, Dictionary(None), options)
        letters, foldings = alphabets.derive_alphabet(entries, keep=model.letters if model else "")
        model = Language(language_id, language_id, "", 0, "", letters, foldings, {})
    words, report = fold_entries(found, model, progress)
    named = before or known_languages().get(language_id)
    dice = (before and before.dice) or (like and like.dice) or making_dice.derive_dice(words.words)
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
    return Imported(language, words, report)


def _fits(on_dice: set[str], language: Language, words: WordList) -> bool:
    sample = words.words[:: len(words) // 1000 + 1]
    return on_dice <= set(language.letters) and any(map(on_dice.issuperset, sample))
