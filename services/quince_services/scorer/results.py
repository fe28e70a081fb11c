"""A round's results are built here alone."""

from collections import defaultdict
from collections.abc import Container
from typing import NamedTuple, TypeVar

from quince.rules.fair_play import is_inhuman
from quince.rules.results import (
    PlayedWord,
    PlayerResult,
    Questionable,
    Results,
    SolutionWord,
    rank_teams,
)
from quince.rules.scoring import Score, Tally, ranks, score, word_points
from quince.store.rounds.scoring import ClosedRound

Tallies = dict[tuple[int | None, str], Tally]
"""By table and word."""
Word = TypeVar("Word", PlayedWord, Questionable)


class _List(NamedTuple):
    """One player's words, once scored."""

    words: list[PlayedWord]
    questionable: list[Questionable]
    set_aside: bool


def build_results(round_: ClosedRound, hidden: Container[str]) -> Results:
    deal, tallies = round_.deal, _tallies(round_)
    set_aside = {
        player
        for player, finds in round_.lists.items()
        if deal.rules.rated
        and player not in deal.recordings
        and is_inhuman(finds, deal.solution, deal.rules)
    }
    scored = _score(round_, tallies, hidden, set_aside)
    solution = [
        SolutionWord(
            *entry,
            points=word_points(entry.word, deal.rules),
            found_by=scored.finders.get(entry.word, []),
            focus=entry.word in deal.focus,
        )
        for entry in sorted(deal.solution.values(), key=lambda it: (-len(it.word), it.word))
        if entry.word not in hidden
    ]
    lists = {
        player: _List(
            _played(scored, player),
            _questionable(round_, scored, tallies, player),
            player in set_aside,
        )
        for player in round_.lists
    }
    return _results(round_, lists, solution, _rulings(round_, scored))


def revise_results(round_: ClosedRound, hidden: Container[str], earlier: Results) -> Results:
    """What `build_results` would give, from earlier results and the words voted on since.

    The round's lists and ballots hold those words alone. No word's worth depends on another's.
    """
    tallies = _tallies(round_)
    set_aside = {each.id for each in earlier.players if each.set_aside}
    scored = _score(round_, tallies, hidden, set_aside)
    questionable = defaultdict(list)
    for each in earlier.questionable:
        questionable[each.player].append(each)
    lists = {
        player.id: _List(
            _revised(player.words, _played(scored, player.id)),
            _revised(questionable[player.id], _questionable(round_, scored, tallies, player.id)),
            player.set_aside,
        )
        for player in earlier.players
    }
    return _results(round_, lists, earlier.solution, earlier.rulings | _rulings(round_, scored))


def _revised(words: list[Word], changed: list[Word]) -> list[Word]:
    by_word = {each.word: each for each in changed}
    return [by_word.get(each.word, each) for each in words] if changed else words


def _score(
    round_: ClosedRound, tallies: Tallies, hidden: Container[str], set_aside: Container[str]
) -> Score:
    voted_in = defaultdict(set)
    for (table, word), tally in tallies.items():
        if tally.carries:
            voted_in[table].add(word)
    return score(
        round_.deal.rules,
        round_.lists,
        round_.deal.solution,
        hidden,
        tables=round_.basis.tables,
        teams=_teams(round_),
        rulings=round_.rulings,
        voted_in_at=voted_in,
        set_aside=set_aside,
    )


def _results(
    round_: ClosedRound,
    lists: dict[str, _List],
    solution: list[SolutionWord],
    rulings: dict[str, bool],
) -> Results:
    deal, basis, teams = round_.deal, round_.basis, _teams(round_)
    points = {player: sum(it.points for it in each.words) for player, each in lists.items()}
    rank = ranks(points)
    players = [
        PlayerResult(
            id=seat.id,
            name=seat.name,
            bot=seat.bot,
            rank=rank[seat.id],
            points=points[seat.id],
            verified_points=sum(each.points for each in lists[seat.id].words if each.verified),
            total_points=basis.season.players[seat.id] + points[seat.id],
            words=lists[seat.id].words,
            set_aside=lists[seat.id].set_aside,
            table=basis.tables.get(seat.id),
            team=teams.get(seat.id),
            match_points=basis.match.players.get(seat.id, 0) + points[seat.id]
            if round_.match
            else None,
        )
        for seat in sorted(round_.roster, key=lambda seat: rank[seat.id])
    ]
    team_points = dict.fromkeys(round_.teams, 0)
    for player, team in teams.items():
        team_points[team] += points[player]
    return Results(
        round=round_.number,
        language=deal.language,
        board=deal.board,
        rules=deal.rules,
        players=players,
        solution=solution,
        questionable=[each for player in players for each in lists[player.id].questionable],
        teams=rank_teams(team_points),
        match=round_.match,
        rulings=dict(sorted(rulings.items())),
    )


def _teams(round_: ClosedRound) -> dict[str, str]:
    return {seat.id: seat.team for seat in round_.roster if seat.team and seat.team in round_.teams}


def _rulings(round_: ClosedRound, scored: Score) -> dict[str, bool]:
    return {word: ruling for word, ruling in round_.rulings.items() if word in scored.finders}


def _played(scored: Score, player: str) -> list[PlayedWord]:
    return [PlayedWord(*word) for word in scored.sheets[player].words]


def _tallies(round_: ClosedRound) -> Tallies:
    """The votes of whoever has been removed no longer count."""
    cast = defaultdict(list)
    for word, ballots in round_.ballots.items():
        for voter in ballots.keys() & round_.lists.keys():
            cast[round_.basis.tables.get(voter), word].append(ballots[voter])
    return {at: Tally(sum(votes), len(votes) - sum(votes)) for at, votes in cast.items()}


def _questionable(
    round_: ClosedRound, scored: Score, tallies: Tallies, player: str
) -> list[Questionable]:
    scoring = {it.word for it in scored.sheets[player].words if it.points and not it.verified}
    table, no_votes = round_.basis.tables.get(player), Tally()
    return [
        Questionable(word, player, word in scoring, *tallies.get((table, word), no_votes))
        for word in scored.disputed[player]
    ]
