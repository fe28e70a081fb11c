"""Committing the results of a channel's round."""

from dataclasses import asdict

from quince.rules.results import PastRound, Results
from quince.store.channels import scripts
from quince.store.core.connection import Store
from quince.store.core.encoding import to_json
from quince.store.rounds.results import pack
from quince.store.rounds.scoring import ClosedRound, PendingRound


def commit(store: Store, pending: PendingRound, round_: ClosedRound, results: Results) -> bool:
    summary = PastRound(round_.number, round_.ended_at, voided=False, winners=results.winners)
    questionable = "".join(f"{each.word} {each.player}\n" for each in results.questionable)
    notes = {
        "totals_before": to_json(round_.totals_before),
        "questionable": f"\n{questionable}",
        "voted_in": "\n".join(word for word, tally in round_.votes.items() if tally.carries),
    }
    return store.run(
        scripts.commit_results(
            room=pending.room,
            id=pending.id,
            revision=pending.revision,
            results=pack(results),
            summary=to_json(asdict(summary)),
            totals=to_json({player.id: player.total_points for player in results.players}),
            notes=to_json(notes),
        )
    )


def fail(store: Store, pending: PendingRound) -> None:
    store.run(scripts.fail_scoring(room=pending.room, id=pending.id, revision=pending.revision))
