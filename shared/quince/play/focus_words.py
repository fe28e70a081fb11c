"""Checking the words that a host or a player wants on the board."""

from collections.abc import Iterable
from unicodedata import normalize

from quince.errors import InvalidError
from quince.lexicon.family import is_rude_word
from quince.lexicon.language import Language
from quince.reasons import Fault
from quince.rules.board import SIZES
from quince.rules.ruleset import Rules


def checked(language: Language, rules: Rules, texts: Iterable[str], written: bool) -> list[str]:
    """Each different word once, as it was first spelled. Every word that cannot be had is named."""
    size = SIZES[-1] if written else rules.size
    has_qu = any("qu" in die for die in language.dice[max(size, 4)])
    spellings: dict[str, str] = {}
    faults = []
    for text in texts:
        word, shown = language.fold(text), normalize("NFC", text.strip())
        if word is None:
            faults.append(Fault("focus_not_letters", word=shown, language=language.name))
        elif is_rude_word(language, word) if rules.family_safe else word in language.hidden:
            faults.append(Fault("focus_offensive", word=shown))
        elif len(word) < rules.min_length:
            faults.append(Fault("focus_too_short", word=shown, least=rules.min_length))
        elif len(word) - has_qu * word.count("qu") > size**2:
            faults.append(Fault("focus_too_long", word=shown, most=size**2))
        else:
            spellings.setdefault(word, shown)
    if faults:
        raise InvalidError({"focus_words": faults})
    return list(spellings.values())
