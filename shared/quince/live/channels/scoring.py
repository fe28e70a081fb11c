"""Committing the results of a channel's round."""

from collections.abc import Mapping
from hashlib import sha1

import msgspec

from quince.live.channels import scripts
from quince.live.core.connection import Store
from quince.live.core.encoding import to_json
from quince.live.rounds.results import pack
from quince.live.rounds.scoring import ClosedRound, PendingRound, Sums
from quince.rules.results import Results, RoundSummary

LINES_A_PAGE = 2000


def commit(
    store: Store,
    pending: PendingRound,
    round_: ClosedRound,
    results: Results,
    ratings: Mapping[str, tuple[str, str]] | None = None,
) -> bool:
    """`ratings` are from `Ratings.moves`."""
    basis = round_.basis
    voted_in = {
        each.word
        for each in results.questionable
        if results.rulings.get(each.word, each.votes_for > each.votes_against)
    }
    notes = {"voted_in": "\n".join(voted_in)}
    if not pending.earlier:  # No ballot changes these.
        notes |= {"basis": _dump(basis), **word_pages(pending.id, results)}
    points = {player.id: player.points for player in results.players}
    summary = RoundSummary(
        round_.number, round_.ended_at, points=points, private=round_.private, group=round_.group
    )
    team_points = {team.name: team.points for team in results.teams}
    match = Sums(_plus(basis.match.players, points), _plus(basis.match.teams, team_points))
    return store.run(
        scripts.commit_results(
            room=pending.room,
            id=pending.id,
            revision=pending.revision,
            results=pack(results),
            summary=_dump(summary),
            totals=to_json({player.id: player.total_points for player in results.players}),
            season=_dump(Sums(teams=_plus(basis.season.teams, team_points))),
            match=_dump(match),
            notes=to_json(notes),
            ratings=to_json(ratings or {}),
        )
    )


def fail(store: Store, pending: PendingRound) -> None:
    store.run(scripts.fail_scoring(room=pending.room, id=pending.id, revision=pending.revision))


def word_pages(round_id: str, results: Results) -> dict[str, str]:
    """The words that were entered, for `ballots.lua`, which reads just one page for a ballot.

    A questionable word's line is "WORD PLAYER", or "WORD@TABLE PLAYER" at each table where it is
    so. Any other's is "WORD". The round's id is mixed in so that nobody can crowd one page.
    """
    seats = {it.id: f"@{it.table} {it.id}" if it.table else f" {it.id}" for it in results.players}
    lines = [(each.word, seats[each.player]) for each in results.questionable]
    entered = {each.word for player in results.players for each in player.words}
    lines += [(word, "") for word in entered.difference(word for word, _ in lines)]
    pages = [["\n"] for _ in range(len(lines) // LINES_A_PAGE + 1)]
    for word, rest in lines:
        digest = sha1(f"{round_id}{word}".encode(), usedforsecurity=False).digest()
        pages[int.from_bytes(digest[:3]) % len(pages)].append(f"{word}{rest}\n")
    names = ["questionable", *(f"questionable:{page}" for page in range(1, len(pages)))]
    return {"pages": str(len(pages)), **dict(zip(names, map("".join, pages), strict=True))}


def _plus(before: dict[str, int], more: dict[str, int]) -> dict[str, int]:
    return before | {name: before.get(name, 0) + points for name, points in more.items()}


def _dump(value: object) -> str:
    return msgspec.json.encode(value).decode()
