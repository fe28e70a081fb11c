"""A round's results are built here alone, and the lobby sends them as they are stored."""

from collections.abc import Container

from quince.rules.results import PlayedWord, PlayerResult, Questionable, Results, SolutionWord
from quince.rules.scoring import Status, Tally, score, word_points
from quince.store.rounds.scoring import ClosedRound


def build_results(round_: ClosedRound, hidden: Container[str]) -> Results:
    rules, solution = round_.deal.rules, round_.deal.solution
    voted_in = {word for word, tally in round_.votes.items() if tally.carries}
    scored = score(rules, round_.lists, solution, hidden, voted_in)
    best_first = sorted(round_.roster, key=lambda seat: scored.ranks[seat.id])
    longest_first = sorted(solution.values(), key=lambda entry: (-len(entry.word), entry.word))
    sheets = [(seat, scored.sheets[seat.id]) for seat in best_first]
    return Results(
        round=round_.number,
        language=round_.deal.language,
        board=round_.deal.board,
        rules=rules,
        players=[
            PlayerResult(
                id=seat.id,
                name=seat.name,
                bot=seat.bot,
                rank=scored.ranks[seat.id],
                points=sheet.points,
                verified_points=sheet.verified_points,
                total_points=round_.totals_before[seat.id] + sheet.points,
                words=[PlayedWord(*word) for word in sheet.words],
            )
            for seat, sheet in sheets
        ],
        solution=[
            SolutionWord(
                *entry,
                points=word_points(entry.word, rules),
                found_by=scored.finders.get(entry.word, []),
            )
            for entry in longest_first
        ],
        questionable=[
            Questionable(word.word, seat.id, word.points > 0, *round_.votes.get(word.word, Tally()))
            for seat, sheet in sheets
            for word in sheet.words
            if word.status is Status.QUESTIONABLE
        ],
    )
