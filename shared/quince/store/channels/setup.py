"""What a channel's host chooses, and how it is written down."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import isqrt

from quince.rules.ruleset import Rules
from quince.store.core.encoding import to_json
from quince.store.rounds.records import dump_rules, load_rules


@dataclass(frozen=True)
class Setup:
    name: str
    language: str
    preset: str
    rules: Rules
    private: bool = False
    boards: list[list[str]] = field(default_factory=list)
    house_players: list[str] = field(default_factory=list)
    """Their levels. In a standing channel they sit in only while a person is alone."""
    teams: list[str] = field(default_factory=list)
    focus_words: list[str] = field(default_factory=list)
    """As the host spelled them."""

    @classmethod
    def from_fields(cls, fields: dict[str, str]) -> "Setup":
        return cls(
            name=fields["name"],
            language=fields["language"],
            preset=fields["preset"],
            rules=load_rules(fields["rules"]),
            private=bool(fields["private"]),
            boards=json.loads(fields["boards"]),
            house_players=fields["house_players"].split(),
            teams=json.loads(fields.get("teams", "[]")),
            focus_words=fields.get("focus_words", "").split(),
        )

    def to_fields(self) -> dict[str, str]:
        return {
            "name": self.name,
            "language": self.language,
            "preset": self.preset,
            "rules": dump_rules(self.rules),
            "private": "1" if self.private else "",
            "boards": to_json(self.boards),
            "sizes": "".join(str(isqrt(len(board))) for board in self.boards),
            "house_players": " ".join(self.house_players),
            "teams": to_json(self.teams),
            "focus_words": " ".join(self.focus_words),
            "house_seats": to_json(list(self._house_seats())),
        }

    def _house_seats(self) -> Iterator[dict[str, str]]:
        for place, level in enumerate(self.house_players):
            nth = self.house_players[: place + 1].count(level)
            name = f"House {level}" + (f" {nth}" if nth > 1 else "")
            yield {"id": f"house-{level}-{nth}", "name": name, "level": level}
