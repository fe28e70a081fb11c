"""Handing a round's results to its channel or game."""

from collections.abc import Container
from dataclasses import replace

from quince.live.channels import scoring as in_channel
from quince.live.core.connection import Store
from quince.live.core.keys import room_kind
from quince.live.games import scoring as in_game
from quince.live.players import ratings
from quince.live.rounds.scoring import ClosedRound, PendingRound
from quince.play import fair_play
from quince.play.results import with_removed
from quince.rules.ratings import changes
from quince.rules.results import Results


def commit(
    store: Store,
    pending: PendingRound,
    round_: ClosedRound,
    results: Results,
    hidden: Container[str] = (),
) -> bool:
    """Returns whether the results were taken. They are not if another scorer was first.

    A round moves ratings as it is first scored, so that a review which is held up changes none.
    """
    if room_kind(pending.room) == "game":
        return in_game.commit(store, pending, results, fair_play.may_rank(round_))
    if not fair_play.is_rated(round_) or round_.basis.ratings is not None:
        return in_channel.commit(store, pending, round_, results)
    sheets = with_removed(round_, hidden).players if round_.removed else results.players
    stored, language = ratings.read(store, [each.id for each in sheets]), results.language
    before = {each.id: it for each in sheets if (it := stored.of(each.id).get(language))}
    after = fair_play.new_ratings(round_, sheets, before)
    shown = changes(before, after)
    return in_channel.commit(
        store,
        pending,
        replace(round_, basis=replace(round_.basis, ratings=shown)),
        replace(results, players=[replace(it, rating=shown.get(it.id)) for it in results.players]),
        stored.moves(language, after),
    )


def fail(store: Store, pending: PendingRound) -> None:
    """Count a failed attempt. After too many, the round is void."""
    if room_kind(pending.room) == "game":
        in_game.commit(store, pending, None)
    else:
        in_channel.fail(store, pending)
