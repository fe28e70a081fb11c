"""A language is data: an alphabet, a folding, dice and a hide list. Its words are kept apart."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from hashlib import sha256
from unicodedata import normalize

from quince.lexicon.folders import folders
from quince.rules.board import BLOCKED, Board, BoardError
from quince.rules.dice import Dice

MAX_LETTERS = 48


class LanguageError(ValueError):
    """The data does not make a language. The message says why."""


@dataclass(frozen=True)
class Language:
    id: str
    name: str
    list_digest: str
    """`WordList.digest` of its words."""
    word_count: int
    credit: str
    letters: str
    foldings: Mapping[str, str] = field(hash=False)
    """What replaces a character: see `fold`."""
    dice: Mapping[int, Dice] = field(hash=False, repr=False)
    """By board size."""
    hidden: frozenset[str] = field(default=frozenset(), repr=False)

    def __post_init__(self) -> None:
        alphabet = set(self.letters)
        if not self.letters.isalpha() or not len(alphabet) == len(self.letters) <= MAX_LETTERS:
            raise LanguageError(
                f"An alphabet is 1 to {MAX_LETTERS} different letters, not {self.letters!r}."
            )
        for old, new in self.foldings.items():
            if len(old) != 1 or old in alphabet or not alphabet.issuperset(new):
                raise LanguageError(f"{self.name} cannot fold {old!r} to {new!r}.")
        for size, dice in self.dice.items():
            faces = {face for die in dice for face in die} - {BLOCKED}
            if len(dice) != size**2 or not alphabet.issuperset("".join(faces)):
                raise LanguageError(f"Size {size} needs {size**2} dice in letters of {self.name}.")

    @cached_property
    def version(self) -> str:
        """Changes with anything that could change a solution. It names the cached index."""
        parts = [self.list_digest, self.letters, sorted(self.foldings.items()), sorted(self.hidden)]
        return sha256(json.dumps(parts).encode()).hexdigest()[:20]

    @property
    def knows_common(self) -> bool:
        """Whether its list tells common words from rare ones. An imported list does not."""
        folder = folders().get(self.id)
        return bool(folder and folder.word_count and folder.list_digest == self.list_digest)

    @cached_property
    def rude(self) -> frozenset[str]:
        """Swearing and sexual words, folded. They score, but nothing should put one forward.

        They are not stored with a list. An import has today's, of the known language that it folds
        like or else is named after, and among them the slurs that its own hide list is too old for.
        """
        known, folding = folders(), (self.letters, self.foldings)
        alike = (each for each in known.values() if (each.letters, each.foldings) == folding)
        model = next(alike, None) or known.get(self.id.partition("-")[0])
        return (model.listed("rude") | model.listed("hide")) - self.hidden if model else frozenset()

    def fold(self, text: str) -> str | None:
        """The word as the game compares it, or None if `text` is not letters of the language.

        Trim, normalise to NFC, replace by `foldings`, lower the case, and replace again. The first
        replacement is for capitals that a language lowers in its own way, like the Turkish `I`.
        """
        word = self.fold_characters(text.strip())
        # Stripping every letter from both ends leaves nothing only if there was nothing else.
        return word if word and not word.strip(self.letters) else None

    def fold_characters(self, text: str) -> str:
        """Fold the letters in any text, and leave the rest of it alone."""
        if text.isascii() and self._lowers_ascii_plainly:
            return text.lower()
        table = self._replacements
        return normalize("NFC", text).translate(table).lower().translate(table)

    def board(self, tiles: Sequence[str], wrap: bool = False) -> Board:
        """The board whose tiles people write as `tiles`, in any letter case."""
        return Board(tuple(self._tile(number, tile) for number, tile in enumerate(tiles, 1)), wrap)

    def show(self, board: Board) -> list[str]:
        """The tiles in upper case."""
        return [tile.translate(self._capitals) for tile in board.tiles]

    def to_json(self) -> str:
        data = {each.name: getattr(self, each.name) for each in fields(self)}
        data |= {
            "foldings": dict(self.foldings),
            "dice": dict(self.dice),
            "hidden": sorted(self.hidden),
            "version": self.version,
        }
        return json.dumps(data, ensure_ascii=False, sort_keys=True)

    @classmethod
    def from_json(cls, text: str | bytes) -> "Language":
        data = json.loads(text)
        del data["version"]
        data["dice"] = {int(size): tuple(map(tuple, dice)) for size, dice in data["dice"].items()}
        data["hidden"] = frozenset(data["hidden"])
        return cls(**data)

    def _tile(self, number: int, text: str) -> str:
        tile = BLOCKED if text.strip() == BLOCKED else self.fold(text)
        if tile is None or len(tile) > 2:
            raise BoardError(
                f"Tile {number} is {text[:20]!r}, but a tile is one or two letters"
                f" of {self.name}, or {BLOCKED}."
            )
        return tile

    @cached_property
    def _replacements(self) -> dict[int, str]:
        return {ord(old): new for old, new in self.foldings.items()}

    @cached_property
    def _lowers_ascii_plainly(self) -> bool:
        return not any(old.isascii() for old in self.foldings)

    @cached_property
    def _capitals(self) -> dict[int, str]:
        """Only capitals that fold back to their letter: Turkish `i` shows as `İ`, not `I`."""
        capitals = {}
        for letter in self.letters:
            for capital in (letter.upper(), *filter(str.isupper, self.foldings)):
                if self.fold(capital) == letter:
                    capitals[ord(letter)] = capital
                    break
        return capitals
