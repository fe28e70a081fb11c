"""Taking people and words out of results that are already scored. Nobody's points change."""

from collections.abc import Container
from dataclasses import replace

from quince.rules.results import Results
from quince.rules.scoring import ranks


def edited(results: Results, removed: Container[str], unseen: Container[str]) -> Results:
    """Without the `removed` players and the `unseen` words."""
    kept = [player for player in results.players if player.id not in removed]
    rank = ranks({player.id: player.points for player in kept})
    entered = {each.word for player in kept for each in player.words}
    return replace(
        results,
        rulings={
            w: ruling for w, ruling in results.rulings.items() if w in entered and w not in unseen
        },
        players=[
            replace(
                player,
                rank=rank[player.id],
                words=[each for each in player.words if each.word not in unseen],
            )
            for player in kept
        ],
        solution=[
            replace(each, found_by=[player for player in each.found_by if player in rank])
            if each.found_by
            else each
            for each in results.solution
            if each.word not in unseen
        ],
        questionable=[
            each for each in results.questionable if each.player in rank and each.word not in unseen
        ],
    )
