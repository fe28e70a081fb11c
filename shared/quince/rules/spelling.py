"""How a word is shown. The game compares words folded, so `élève` and `élevé` are one word."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from unicodedata import normalize


def as_typed(text: str, word: str) -> str:
    """The text that was folded to `word`, fit for others to read. Empty if it says no more.

    Folding may drop marks and signs, so only letters are kept, and no more than the word has.
    """
    if text == word:
        return ""
    letters = "".join(filter(str.isalpha, normalize("NFC", text)))
    return letters if letters != word and len(letters) <= len(word) else ""


def best_spelling(typed: str, spellings: Sequence[str]) -> str:
    """The dictionary's spelling that is nearest to the text, and of equals the best known.

    A capital counts, but the lack of one does not: most people type `haus` for `Haus`.
    """
    if len(spellings) == 1:
        return spellings[0]

    def likeness(spelling: str) -> tuple[float, bool]:
        letters = SequenceMatcher(None, typed.lower(), spelling.lower()).ratio()
        return letters, spelling == typed != typed.lower()

    return max(spellings, key=likeness)
