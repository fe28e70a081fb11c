"""What a teacher takes away: who found what, and which of the focus words each player missed."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from quince.rules.results import Results

MISSED = "missed"
"""In place of a status, for a focus word that was on the board and not on the player's list."""
NO_WORDS = "no_words"
"""In place of a status, on the one line of a player who would have none for a round."""


@dataclass(frozen=True, slots=True)
class Line:
    match: int | None
    round: int
    player_id: str
    player: str
    team: str | None
    word: str
    """As the results spell it, or the teacher does."""
    status: str
    points: int
    focus: bool


@dataclass
class PlayerReport:
    id: str
    name: str
    team: str | None
    rounds: int = 0
    points: int = 0
    words: list[Line] = field(default_factory=list)
    focus_found: list[str] = field(default_factory=list)
    focus_missed: list[str] = field(default_factory=list)
    """Those that were on a board that they played, and that they found on none."""


def lines(results: Results) -> list[Line]:
    """A word that the host struck is in none: it may be rude, and a report is handed on."""
    struck = {word for word, counts in results.rulings.items() if not counts}
    focus = {each.word: each for each in results.solution if each.focus}
    match = results.match.number if results.match else None
    found = []
    for player in results.players:
        rows = {each.word: (str(each.status), each.points) for each in player.words}
        if not player.bot:
            asked = (word for word, it in focus.items() if results.was_open(it, player.id))
            rows |= {word: (MISSED, 0) for word in asked if word not in rows}
        spelling = {each.word: each.display for each in player.words}
        spelling |= {word: each.display for word, each in focus.items()}
        rows = {word: row for word, row in rows.items() if word not in struck}
        who = match, results.round, player.id, player.name, player.team
        found += [
            Line(*who, spelling.get(word, word), status, points, word in focus)
            for word, (status, points) in (rows or {"": (NO_WORDS, 0)}).items()
        ]
    return found


def by_player(rounds: Iterable[Results]) -> list[PlayerReport]:
    """Most points first. A player has the name and team of their latest round."""
    reports: dict[str, PlayerReport] = {}
    for results in rounds:
        for player in results.players:
            report = reports.setdefault(player.id, PlayerReport(player.id, player.name, None))
            report.name, report.team = player.name, player.team
            report.rounds += 1
            report.points += player.points
        for line in lines(results):
            reports[line.player_id].words.append(line)
    for report in reports.values():
        shown = dict.fromkeys(line.word for line in report.words if line.focus)
        report.words = [line for line in report.words if line.status not in (MISSED, NO_WORDS)]
        found = {line.word for line in report.words}
        report.focus_found = [word for word in shown if word in found]
        report.focus_missed = [word for word in shown if word not in found]
    return sorted(reports.values(), key=lambda report: -report.points)
