"""A closed contest's results, as its group sees them."""

from quince.errors import RefusedError
from quince.groups import contests, rosters
from quince.live.core.keys import contest_room
from quince.record import finished_games, games, matches, results, rounds
from quince.record.finished_games import GameResults
from quince.record.rounds import Edits
from quince.server import Server


def document(server: Server, contest_id: str, player: str, board: int) -> bytes:
    """As a round's results are: gzipped JSON."""
    contest, group = server.query(contests.of_member, contest_id, player)
    if contest.closed_at is None:
        raise RefusedError.because("contest_not_closed")
    if contest.channel and contest.match and board <= contest.board_count:
        first = matches.find(server, contest.channel, contest.match).first_round
        return rounds.document(server, contest.channel, first + board - 1)
    summary, stored = server.query(results.find, contest_room(contest_id), board) or (None, None)
    if not (summary and stored):
        raise RefusedError.because("no_such_board")
    return Edits.of(group.audience(server), list(summary.points), contest.play.language).document(
        stored
    )


def of_game(server: Server, game_id: str, player: str, seconds: float) -> GameResults:
    """Of any game. One in a contest that is not homework has the contest's, once that has closed.

    It has its own instead if the contest was deleted, or its player has left the group.
    """
    game = games.find(server, game_id, player)
    if (
        game.contest
        and game.rules.goal != "focus"
        and (contest := server.query(contests.find, game.contest))
    ):
        if contest.closed_at is None:
            raise RefusedError.because("contest_not_closed")
        group = server.query(rosters.load, contest.group)
        found = server.query(results.find, contest_room(contest.id), game.contest_board or 1)
        if group and player in group.members and found and found[1]:
            edits = Edits.of(group.audience(server), list(found[0].points), game.language)
            return GameResults(game, edits.results(found[1]), None)
    return finished_games.results_of(server, game_id, player, seconds)
