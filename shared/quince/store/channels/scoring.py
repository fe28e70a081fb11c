"""Committing the results of a channel's round."""

import msgspec

from quince.rules.results import PastRound, Results
from quince.store.channels import scripts
from quince.store.core.connection import Store
from quince.store.core.encoding import to_json
from quince.store.rounds.results import pack
from quince.store.rounds.scoring import ClosedRound, PendingRound, Sums


def commit(store: Store, pending: PendingRound, round_: ClosedRound, results: Results) -> bool:
    basis = round_.basis
    summary = PastRound(round_.number, round_.ended_at, voided=False, winners=results.winners)
    questionable = (
        f"{each.word}{_at(basis.tables.get(each.player))} {each.player}\n"
        for each in results.questionable
    )
    voted_in = {
        each.word
        for each in results.questionable
        if results.rulings.get(each.word, each.votes_for > each.votes_against)
    }
    notes = {
        "basis": _dump(basis),
        "questionable": "\n" + "".join(questionable),
        "voted_in": "\n".join(voted_in),
    }
    points = {player.id: player.points for player in results.players}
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
        )
    )


def fail(store: Store, pending: PendingRound) -> None:
    store.run(scripts.fail_scoring(room=pending.room, id=pending.id, revision=pending.revision))


def _at(table: int | None) -> str:
    """The same word can be questionable at two tables: see `cast_vote.lua`."""
    return f"@{table}" if table else ""


def _plus(before: dict[str, int], more: dict[str, int]) -> dict[str, int]:
    return before | {name: before.get(name, 0) + points for name, points in more.items()}


def _dump(value: object) -> str:
    return msgspec.json.encode(value).decode()
