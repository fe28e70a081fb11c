"""The game, in lines of text. No line begins with anything that a user wrote."""

import math
from collections.abc import Sequence

from quince_client import models

SHOWN_PLAYERS = 5

AWAY = "The game's server is away. Keep typing: words count if it is back before the round ends."
BACK = "The game's server is back."
FULL = "The game is full. Whoever did not get in can try again in the next round."


def invitation(prefix: str) -> str:
    return f"Type {prefix}play to start a match of Quince, the word game."


def rules(rules: models.Rules, prefix: str) -> str:
    return (
        f"Spell words of {rules.min_length} letters or more through touching tiles, each tile once."
        f" The first to type a word gets its points. Type it alone, or several after {prefix}w."
        f" Also: {prefix}play {prefix}board {prefix}top"
    )


def renamed(name: str) -> str:
    return f"A newcomer's nick cannot be a player's name here, so they play as {name}."


def board(round: models.Round, remaining_ms: int | None) -> list[str]:
    size, tiles = round.board.size, [tile.capitalize() for tile in round.board.tiles]
    title = f"Round {round.number}"
    if round.match:
        title = f"Round {round.match.round} of {round.match.of}"
    notes = [f"{math.ceil((remaining_ms or 0) / 1000)} seconds left"]
    notes += ["opposite edges join"] if round.board.wrap else []
    notes += [f"{round.left.words} common words to find together"] if round.left else []
    rows = (tiles[start : start + size] for start in range(0, len(tiles), size))
    return [
        f"{title}: {', '.join(notes)}. Type words of {round.rules.min_length} letters or more.",
        *(f"| {' '.join(tile.ljust(2) for tile in row)}|" for row in rows),
    ]


def find(word: models.TakenWord) -> str:
    return f"{word.display} +{word.points} ({word.name})"


def ranking(title: str, rows: Sequence[models.Sheet | models.Standing]) -> str:
    best = sorted((row for row in rows if row.points), key=lambda row: row.rank)[:SHOWN_PLAYERS]
    places = ", ".join(f"{row.rank}. {row.name} {row.points}" for row in best)
    return f"{title}: {places or 'no points'}."


def results(results: models.Results) -> str:
    number = results.match.round if results.match else results.round
    line = ranking(f"Round {number} is over", results.players)
    missed = [word for word in results.solution if word.common and not word.found_by]
    if not missed:
        return f"{line} Every common word was found!" if results.rules.goal == "common" else line
    return f"{line} Nobody found {max(missed, key=lambda word: word.points).display}."
