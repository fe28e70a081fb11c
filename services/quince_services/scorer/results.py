"""A round's results are built here alone."""

from collections import defaultdict
from collections.abc import Container

from quince.rules.fair_play import is_inhuman
from quince.rules.results import (
    PlayedWord,
    PlayerResult,
    Questionable,
    Results,
    SolutionWord,
    rank_teams,
)
from quince.rules.scoring import Score, Tally, score, word_points
from quince.store.rounds.scoring import ClosedRound

Tallies = dict[tuple[int | None, str], Tally]
"""By table and word."""


def build_results(round_: ClosedRound, hidden: Container[str]) -> Results:
    deal, basis, tallies = round_.deal, round_.basis, _tallies(round_)
    teams = {
        seat.id: seat.team for seat in round_.roster if seat.team and seat.team in round_.teams
    }
    voted_in = defaultdict(set)
    for (table, word), tally in tallies.items():
        if tally.carries:
            voted_in[table].add(word)
    set_aside = {
        player
        for player, finds in round_.lists.items()
        if deal.rules.rated
        and player not in deal.recordings
        and is_inhuman(finds, deal.solution, deal.rules)
    }
    scored = score(
        deal.rules,
        round_.lists,
        deal.solution,
        hidden,
        tables=basis.tables,
        teams=teams,
        rulings=round_.rulings,
        voted_in_at=voted_in,
        set_aside=set_aside,
    )
    players = [
        PlayerResult(
            id=seat.id,
            name=seat.name,
            bot=seat.bot,
            rank=scored.ranks[seat.id],
            points=(sheet := scored.sheets[seat.id]).points,
            verified_points=sheet.verified_points,
            total_points=basis.season.players[seat.id] + sheet.points,
            words=[PlayedWord(*word) for word in sheet.words],
            set_aside=seat.id in set_aside,
            table=basis.tables.get(seat.id),
            team=teams.get(seat.id),
            match_points=basis.match.players.get(seat.id, 0) + sheet.points
            if round_.match
            else None,
        )
        for seat in sorted(round_.roster, key=lambda seat: scored.ranks[seat.id])
    ]
    return Results(
        round=round_.number,
        language=deal.language,
        board=deal.board,
        rules=deal.rules,
        players=players,
        solution=[
            SolutionWord(
                *entry,
                points=word_points(entry.word, deal.rules),
                found_by=scored.finders.get(entry.word, []),
                focus=entry.word in deal.focus,
            )
            for entry in sorted(deal.solution.values(), key=lambda it: (-len(it.word), it.word))
            if entry.word not in hidden
        ],
        questionable=[
            each for player in players for each in _questionable(round_, scored, tallies, player)
        ],
        teams=rank_teams(dict.fromkeys(round_.teams, 0) | scored.teams),
        match=round_.match,
        rulings={word: ruling for word, ruling in round_.rulings.items() if word in scored.finders},
    )


def _tallies(round_: ClosedRound) -> Tallies:
    """The votes of whoever has been removed no longer count."""
    cast = defaultdict(list)
    for word, ballots in round_.ballots.items():
        for voter in ballots.keys() & round_.lists.keys():
            cast[round_.basis.tables.get(voter), word].append(ballots[voter])
    return {at: Tally(sum(votes), len(votes) - sum(votes)) for at, votes in cast.items()}


def _questionable(
    round_: ClosedRound, scored: Score, tallies: Tallies, player: PlayerResult
) -> list[Questionable]:
    scoring = {each.word for each in player.words if each.points and not each.verified}
    return [
        Questionable(
            word,
            player.id,
            word in scoring,
            *tallies.get((player.table, word), Tally()),
        )
        for word in scored.disputed[player.id]
    ]
