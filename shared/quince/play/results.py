"""A round's results are built here alone."""

from collections import defaultdict
from collections.abc import Container
from dataclasses import replace

from quince.live.rounds.scoring import ClosedRound, Sums
from quince.play import fair_play
from quince.rules.results import (
    PlayedWord,
    PlayerResult,
    Questionable,
    Results,
    SolutionWord,
    rank_teams,
)
from quince.rules.scoring import Score, ScoredWord, Tally, score, word_points
from quince.rules.spelling import best_spelling
from quince.rules.words import Find, Solution

Tallies = dict[tuple[int | None, str], Tally]
"""By table and word."""


def build_results(round_: ClosedRound, hidden: Container[str]) -> Results:
    deal, tallies = round_.deal, _tallies(round_)
    floods = fair_play.floods(round_)
    set_aside = floods | fair_play.programs(round_)
    # Everyone downloads the results, so a flood keeps only its dictionary words there.
    real = {each: [it for it in round_.lists[each] if it.word in deal.solution] for each in floods}
    round_ = replace(round_, lists=round_.lists | real)
    scored = _score(round_, tallies, hidden, set_aside)
    solution = [
        SolutionWord(
            word=entry.word,
            path=entry.path,
            common=entry.common,
            display=entry.display,
            spellings=entry.spellings,
            points=word_points(entry.word, deal.rules),
            found_by=scored.finders.get(entry.word, []),
            focus=entry.word in deal.focus,
        )
        for entry in sorted(deal.solution.values(), key=lambda it: (-len(it.word), it.word))
        if entry.word not in hidden
    ]
    questionable = {each: _questionable(round_, scored, tallies, each) for each in round_.lists}
    spelled = {
        player: {each.word: _spelling(each, deal.solution) for each in finds}
        for player, finds in round_.lists.items()
    }
    rulings = _rulings(round_, scored)
    return _results(round_, scored, spelled, set_aside, questionable, solution, rulings)


def with_removed(round_: ClosedRound, hidden: Container[str]) -> Results:
    """The round's points as they would be had the host removed nobody. Its totals mean nothing."""
    lists = round_.lists | {each.seat.id: each.finds for each in round_.removed}
    roster = round_.roster + [each.seat for each in round_.removed]
    basis = replace(round_.basis, season=Sums(dict.fromkeys(lists, 0)))
    return build_results(replace(round_, lists=lists, roster=roster, basis=basis), hidden)


def revise_results(round_: ClosedRound, hidden: Container[str], earlier: Results) -> Results:
    """What `build_results` would give, from earlier results and the words voted on since.

    The round's lists and ballots hold those words alone.
    """
    tallies = _tallies(round_)
    set_aside = {each.id for each in earlier.players if each.set_aside}
    words = {
        player.id: [
            ScoredWord(it.word, it.path, it.status, it.points, it.verified) for it in player.words
        ]
        for player in earlier.players
    }
    scored = _score(round_, tallies, hidden, set_aside, words)
    revised = (each for it in words for each in _questionable(round_, scored, tallies, it))
    questionable = defaultdict(list)
    for each in {(it.player, it.word): it for it in (*earlier.questionable, *revised)}.values():
        questionable[each.player].append(each)
    rulings = earlier.rulings | _rulings(round_, scored)
    spelled = {
        player.id: {it.word: it.display for it in player.words} for player in earlier.players
    }
    return _results(round_, scored, spelled, set_aside, questionable, earlier.solution, rulings)


def _spelling(find: Find, solution: Solution) -> str:
    entry = solution.get(find.word)
    return best_spelling(find.display, entry.spellings) if entry else find.display


def _score(
    round_: ClosedRound,
    tallies: Tallies,
    hidden: Container[str],
    set_aside: Container[str],
    earlier: dict[str, list[ScoredWord]] | None = None,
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
        earlier=earlier,
    )


def _results(
    round_: ClosedRound,
    scored: Score,
    spelled: dict[str, dict[str, str]],
    set_aside: Container[str],
    questionable: dict[str, list[Questionable]],
    solution: list[SolutionWord],
    rulings: dict[str, bool],
) -> Results:
    deal, basis, teams = round_.deal, round_.basis, _teams(round_)
    points = {player: sheet.points for player, sheet in scored.sheets.items()}
    players = [
        PlayerResult(
            id=seat.id,
            name="",
            bot=seat.bot,
            rank=scored.ranks[seat.id],
            points=points[seat.id],
            verified_points=scored.sheets[seat.id].verified_points,
            total_points=basis.season.players[seat.id] + points[seat.id],
            words=[
                PlayedWord(*it, spelled[seat.id][it.word]) for it in scored.sheets[seat.id].words
            ],
            set_aside=seat.id in set_aside,
            table=basis.tables.get(seat.id),
            team=teams.get(seat.id),
            match_points=basis.match.players.get(seat.id, 0) + points[seat.id]
            if round_.match
            else None,
            rating=(basis.ratings or {}).get(seat.id),
        )
        for seat in sorted(round_.roster, key=lambda seat: scored.ranks[seat.id])
    ]
    return Results(
        round=round_.number,
        language=deal.language,
        board=deal.board,
        rules=deal.rules,
        players=players,
        solution=solution,
        questionable=[
            replace(each, display=spelled[player.id][each.word])
            for player in players
            for each in questionable[player.id]
        ],
        teams=rank_teams(dict.fromkeys(round_.teams, 0) | scored.teams),
        match=round_.match,
        rulings=dict(sorted(rulings.items())),
    )


def _teams(round_: ClosedRound) -> dict[str, str]:
    return {seat.id: seat.team for seat in round_.roster if seat.team and seat.team in round_.teams}


def _rulings(round_: ClosedRound, scored: Score) -> dict[str, bool]:
    return {word: ruling for word, ruling in round_.rulings.items() if word in scored.finders}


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
