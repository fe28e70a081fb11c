"""Which rounds and games are held to fair play, and what follows for them."""

from collections.abc import Mapping, Sequence

from quince.live.rounds.scoring import ClosedRound
from quince.rules.fair_play import is_flood, is_inhuman
from quince.rules.house import HOUSE_PLAYERS
from quince.rules.ratings import LEAST_SECONDS, Rating, rate
from quince.rules.results import PlayerResult


def floods(round_: ClosedRound) -> set[str]:
    """Who entered so many non-words that nobody else should have to read them."""
    if not (round_.listed or round_.deal.rules.rated):
        return set()
    return {each for each, finds in round_.lists.items() if is_flood(finds, round_.deal.solution)}


def programs(round_: ClosedRound) -> set[str]:
    """Who entered what no person could find, where people expect to meet people.

    Outside rated rounds, a bot was let in as one, and a written board may be known by heart.
    """
    deal, seconds = round_.deal, round_.deal.rules.round_seconds or 0
    is_dealt_in_public = round_.listed and not round_.written
    return {
        seat.id
        for seat in round_.roster
        if (deal.rules.rated or (is_dealt_in_public and not seat.bot))
        and seat.id not in deal.recordings
        and is_inhuman(round_.lists[seat.id], deal.solution, seconds)
    }


def may_rank(game: ClosedRound) -> bool:
    """Whether a solo game's words are a person's, for the time that it really took."""
    solution, seconds = game.deal.solution, game.played_ms / 1000
    return not any(
        is_flood(finds, solution) or is_inhuman(finds, solution, seconds)
        for finds in game.lists.values()
    )


def is_rated(round_: ClosedRound) -> bool:
    rules = round_.deal.rules
    return rules.rated and (rules.round_seconds or 0) >= LEAST_SECONDS and not round_.stopped


def new_ratings(
    round_: ClosedRound, sheets: Sequence[PlayerResult], before: Mapping[str, Rating]
) -> dict[str, Rating]:
    """A host could seat house players in a way that is easy to beat, so theirs are no rivals."""
    left_out = {
        each.id
        for each in sheets
        if each.set_aside or (each.id in HOUSE_PLAYERS and not round_.standing)
    }
    cut_short = {each.seat.id for each in round_.removed if each.cut_short}
    return rate(sheets, before, left_out, round_.addresses, cut_short)
