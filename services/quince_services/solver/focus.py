"""A teacher's words: which of them a board should hold next, and adding them to its solution."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from quince.lexicon.language import Language
from quince.live.rounds.records import Deal, DealRequest
from quince.rules.board import Board
from quince.rules.paths import PathFinder, TooComplexError
from quince.rules.words import Entry


@dataclass(frozen=True)
class Focus:
    spellings: dict[str, str]
    """By folded word."""
    shown: tuple[str, ...]

    @classmethod
    def of(cls, request: DealRequest, language: Language) -> "Focus":
        """Once every word has been shown, the list starts again."""
        folded = ((language.fold(text), text) for text in request.focus_words)
        spellings = {word: text for word, text in folded if word}
        shown = tuple(word for word in request.shown if word in spellings)
        return cls(spellings, shown if len(shown) < len(spellings) else ())

    @property
    def waiting(self) -> list[str]:
        return [word for word in self.spellings if word not in self.shown]

    def added_to(self, deal: Deal, board: Board) -> Deal:
        found = {entry.word: entry for entry in self._on(board, deal.rules.min_length)}
        # What the dictionary knows of a word stands, but the teacher's spelling comes first.
        solution = found | dict(deal.solution)
        for word, entry in found.items():
            known = solution[word]
            others = tuple(it for it in known.spellings if it.lower() != entry.display.lower())
            solution[word] = known._replace(display=entry.display, other_spellings=others)
        shown = tuple(dict.fromkeys([*self.shown, *found]))
        return replace(deal, solution=solution, focus=tuple(found), shown=shown)

    def _on(self, board: Board, min_length: int) -> Iterator[Entry]:
        for word, spelling in self.spellings.items():
            with suppress(TooComplexError):
                if len(word) >= min_length and (path := PathFinder(board).find(word)):
                    yield Entry(word, path, True, spelling)
