"""A channel's settings. Their stored form, their events and the API's flags follow from this."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from quince.live.core.encoding import to_fields
from quince.live.rounds.records import load_rules
from quince.rules import house
from quince.rules.ruleset import Rules

FIXED = {"fixed": True}
"""It is chosen as the channel is made, and never changes."""
REDEALS = {"redeals": True}
"""A change discards the board that was dealt for the next round."""


def _flag(about: str, **metadata: bool) -> bool:
    return field(default=False, metadata={"about": about, **metadata})


@dataclass(frozen=True)
class Setup:
    name: str
    language: str = field(metadata=FIXED)
    preset: str = field(metadata=FIXED)
    rules: Rules = field(metadata=REDEALS)
    private: bool = _flag("Left out of the list. Its id, which nobody can guess, invites.", **FIXED)
    group: str = field(default="", metadata=FIXED)
    boards: list[list[str]] = field(default_factory=list, metadata=REDEALS)
    house_players: list[str] = field(default_factory=list, metadata=REDEALS)
    """Their levels. In a standing channel they sit in only while a person is alone."""
    locked: bool = _flag("Refuses anyone who has never had a seat here.")
    teams: list[str] = field(default_factory=list, metadata=REDEALS)
    """They do not bear on the board, but a new deal also makes a change that crossed this stale."""
    focus_words: list[str] = field(default_factory=list, metadata=REDEALS)
    """As the host spelled them."""
    whole_list: bool = _flag(
        "A match on dealt boards goes on beyond `rounds` until it has shown every focus word."
    )
    starts_at: int | None = None
    """When its next match starts by itself. A round that starts then or later clears it."""

    @staticmethod
    def from_fields(stored: Mapping[str, str]) -> "Setup":
        """A setting that the hash lacks has its default, so a new one needs no migration."""
        kinds = {each.name: each.type for each in SETTINGS if each.name in stored}
        return Setup(**{it: _LOAD.get(kind, json.loads)(stored[it]) for it, kind in kinds.items()})

    def to_fields(self) -> dict[str, str]:
        seats = [each.id for each in house.players_at(self.house_players)]
        return to_fields(vars(self) | {"house_seats": seats})


_LOAD: dict[Any, Any] = {str: str, bool: bool, Rules: load_rules}

SETTINGS = fields(Setup)
CHANGEABLE = [each.name for each in SETTINGS if "fixed" not in each.metadata]
CHANGES = [*CHANGEABLE, "host", "totals", "player_name", "player_team", "player_removed", "members"]
"""All that a `channel_changed` event can name."""
