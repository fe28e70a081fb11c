"""Closed rounds, as the scorer reads them and commits their results."""

import gzip
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from quince.rules.scoring import Tally
from quince.rules.words import Find
from quince.store.connection import Store, pairs, to_json
from quince.store.high_scores import Row
from quince.store.keys import key, room_id, room_kind
from quince.store.records import Deal, Seat, load_finds, load_seat

WORDS_A_READ = 20_000
"""A round may hold a million words, and one read of them all would hold Redis up."""


@dataclass(frozen=True)
class Closing:
    """A round whose results are owed. `round` decodes it, which may fail like any scoring."""

    room: str
    id: str
    revision: int
    _reply: list[Any]
    _words: list[str]

    def ids(self) -> dict[str, Any]:
        return {"room": self.room, "id": self.id, "revision": self.revision}

    def round(self) -> "ClosedRound":
        flat, seats, totals, ballots = self._reply
        fields = pairs(flat)
        deal = Deal.from_fields(fields)
        roster = sorted(map(load_seat, seats), key=lambda seat: seat.since)
        finds = load_finds(self._words) | dict(deal.recordings)
        votes: dict[str, list[bool]] = {}
        for ballot, accept in pairs(ballots).items():
            votes.setdefault(ballot.partition(" ")[0], []).append(bool(accept))
        # After the first commit, the channel's totals hold this round's points already.
        totals = json.loads(fields["totals_before"]) if "totals_before" in fields else pairs(totals)
        return ClosedRound(
            number=int(fields["number"]),
            ended_at=int(fields["ended_at"]),
            deal=deal,
            roster=roster,
            lists={seat.id: finds.get(seat.id, []) for seat in roster},
            votes={word: Tally(sum(cast), len(cast) - sum(cast)) for word, cast in votes.items()},
            totals_before={player: int(total) for player, total in totals.items()},
        )


@dataclass(frozen=True)
class ClosedRound:
    number: int
    ended_at: int
    deal: Deal
    roster: list[Seat]
    lists: dict[str, list[Find]]
    votes: dict[str, Tally]
    totals_before: dict[str, int]


def owed(store: Store, room: str) -> Closing | None:
    reply = store.run("read_closing", room=room)
    if reply is None:
        return None
    # Should another round begin meanwhile, these words are wrong, but then the commit is refused.
    name, words = key("words", room=room), list[str]()
    while page := store.call("ZRANGE", name, len(words), len(words) + WORDS_A_READ - 1):
        words += page
    fields = pairs(reply[0])
    return Closing(room, fields["id"], int(fields["revision"]), reply, words)


def commit(store: Store, closing: Closing, round_: ClosedRound, results: Mapping[str, Any]) -> bool:
    """Returns whether the results were taken. They are not if another scorer was first."""
    packed = gzip.compress(to_json(results).encode(), compresslevel=4, mtime=0)
    if room_kind(closing.room) == "game":
        return _commit_game(
            store, closing, results=packed, **_game_values(closing, round_, results)
        )
    values = _channel_values(round_, results)
    return bool(store.run("commit_results", results=packed, **values, **closing.ids()))


def _game_values(
    closing: Closing, round_: ClosedRound, results: Mapping[str, Any]
) -> dict[str, Any]:
    owner, *rivals = round_.roster
    sheets = {player["id"]: player for player in results["players"]}
    row = Row(round_.ended_at, room_id(closing.room), owner.id, owner.name, round_.deal.number)
    return {
        "row": row.dump(),
        "points": sheets[owner.id]["points"],
        "verified_points": sheets[owner.id]["verified_points"],
        "rival_points": sum(sheets[rival.id]["points"] for rival in rivals),
    }


def _channel_values(round_: ClosedRound, results: Mapping[str, Any]) -> dict[str, str]:
    players = results["players"]
    winners = [
        {"id": player["id"], "name": player["name"], "points": player["points"]}
        for player in players
        if player["rank"] == 1 and player["points"] > 0
    ]
    summary = {"number": round_.number, "ended_at": round_.ended_at, "voided": False}
    questionable = "".join(f"{each['word']} {each['player']}\n" for each in results["questionable"])
    notes = {
        "totals_before": to_json(round_.totals_before),
        "questionable": f"\n{questionable}",
        "voted_in": "\n".join(word for word, tally in round_.votes.items() if tally.carries),
    }
    return {
        "summary": to_json(summary | {"winners": winners}),
        "totals": to_json({player["id"]: player["total_points"] for player in players}),
        "notes": to_json(notes),
    }


def fail(store: Store, closing: Closing) -> None:
    if room_kind(closing.room) == "game":
        nothing = dict.fromkeys(("results", "row", "points", "verified_points", "rival_points"))
        _commit_game(store, closing, **nothing)
    else:
        store.run("fail_scoring", **closing.ids())


def _commit_game(store: Store, closing: Closing, **values: object) -> bool:
    names = ("player", "table", "challenge")
    game = dict(
        zip(names, store.call("HMGET", key("room", room=closing.room), *names), strict=True)
    )
    return bool(
        store.run("commit_game", game=room_id(closing.room), **game, **closing.ids(), **values)
    )
