"""Closed rounds, as the scorer reads them and commits their results."""

import gzip
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from quince.rules.words import Find
from quince.store.connection import Store, pairs, to_json
from quince.store.records import Deal, Seat, load_finds, load_seat


@dataclass(frozen=True)
class Closing:
    """A round whose results are owed. `round` decodes it, which may fail like any scoring."""

    room: str
    id: str
    revision: int
    _reply: list[Any]

    def round(self) -> "ClosedRound":
        flat, seats, words, totals = self._reply
        fields = pairs(flat)
        roster = sorted(map(load_seat, seats), key=lambda seat: seat.since)
        finds = load_finds(words)
        return ClosedRound(
            number=int(fields["number"]),
            ended_at=int(fields["ended_at"]),
            deal=Deal.from_fields(fields),
            roster=roster,
            lists={seat.id: finds.get(seat.id, []) for seat in roster},
            totals_before={player: int(total) for player, total in pairs(totals).items()},
        )


@dataclass(frozen=True)
class ClosedRound:
    number: int
    ended_at: int
    deal: Deal
    roster: list[Seat]
    lists: dict[str, list[Find]]
    totals_before: dict[str, int]


def owed(store: Store, room: str) -> Closing | None:
    reply = store.run("read_closing", room=room)
    if reply is None:
        return None
    fields = pairs(reply[0])
    return Closing(room, fields["id"], int(fields["revision"]), reply)


def commit(store: Store, closing: Closing, round_: ClosedRound, results: Mapping[str, Any]) -> bool:
    """Returns whether the results were taken. They are not if another scorer was first."""
    players = results["players"]
    winners = [
        {"id": player["id"], "name": player["name"], "points": player["points"]}
        for player in players
        if player["rank"] == 1 and player["points"] > 0
    ]
    summary = {
        "number": round_.number,
        "ended_at": round_.ended_at,
        "voided": False,
        "winners": winners,
    }
    taken = store.run(
        "commit_results",
        room=closing.room,
        id=closing.id,
        revision=closing.revision,
        results=gzip.compress(to_json(results).encode(), compresslevel=4, mtime=0),
        summary=to_json(summary),
        totals=to_json({player["id"]: player["total_points"] for player in players}),
    )
    return bool(taken)


def fail(store: Store, closing: Closing) -> None:
    store.run("fail_scoring", room=closing.room, id=closing.id, revision=closing.revision)
