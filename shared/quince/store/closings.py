"""Closed rounds, as the scorer reads them and commits their results."""

import gzip
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from quince.rules.words import Find
from quince.store.connection import Store, pairs, to_json
from quince.store.high_scores import Row
from quince.store.keys import key, room_id, room_kind
from quince.store.records import Deal, Seat, load_finds, load_seat


@dataclass(frozen=True)
class Closing:
    """A round whose results are owed. `round` decodes it, which may fail like any scoring."""

    room: str
    id: str
    revision: int
    _reply: list[Any]

    def ids(self) -> dict[str, Any]:
        return {"room": self.room, "id": self.id, "revision": self.revision}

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
    packed = gzip.compress(to_json(results).encode(), compresslevel=4, mtime=0)
    players = results["players"]
    if room_kind(closing.room) == "game":
        owner = round_.roster[0]
        (sheet,) = (player for player in players if player["id"] == owner.id)
        row = Row(round_.ended_at, room_id(closing.room), owner.id, owner.name, round_.deal.number)
        points = {name: sheet[name] for name in ("points", "verified_points")}
        return _commit_game(store, closing, results=packed, row=row.dump(), **points)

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
        results=packed,
        summary=to_json(summary),
        totals=to_json({player["id"]: player["total_points"] for player in players}),
        **closing.ids(),
    )
    return bool(taken)


def fail(store: Store, closing: Closing) -> None:
    if room_kind(closing.room) == "game":
        _commit_game(store, closing, results=None, row=None, points=None, verified_points=None)
    else:
        store.run("fail_scoring", **closing.ids())


def _commit_game(store: Store, closing: Closing, **values: object) -> bool:
    player, table = store.call("HMGET", key("room", room=closing.room), "player", "table")
    ids = closing.ids() | {"game": room_id(closing.room), "player": player, "table": table}
    return bool(store.run("commit_game", **ids, **values))
