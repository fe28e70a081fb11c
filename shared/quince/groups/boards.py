"""A contest's boards. Each is dealt once, when it is first needed, and is the same for all."""

from dataclasses import replace
from time import monotonic

from sqlalchemy import Connection, func, select

from quince.errors import RefusedError
from quince.groups import contests
from quince.groups.contests import Contest, Play
from quince.groups.tables import contest_boards
from quince.live.players import Player, quota
from quince.live.rounds.records import Deal, DealRequest
from quince.play.choices import chosen_language
from quince.play.solo_boards import any_board
from quince.server import Server

DEALING_SECONDS = 6
"""A request starts no further deal after this long. A browser gives it 15."""


def planned(play: Play) -> int:
    """How many boards there are, as far as is known before any is dealt."""
    return len(play.boards) or play.rules.rounds or 1


def replaced(db: Connection, contest: Contest, play: Play) -> Contest:
    """With another `play`, for one that nobody has begun. Its boards are dealt afresh."""
    db.execute(contest_boards.delete().filter_by(contest=contest.id))
    return replace(contest, play=play, board_count=planned(play))


def stored(db: Connection, contest_id: str) -> list[Deal]:
    query = select(contest_boards.c.deal).filter_by(contest=contest_id)
    packed = db.scalars(query.order_by(contest_boards.c.number))
    return [Deal.unpack(each) for each in packed]


def deal_up_to(server: Server, contest: Contest, player: Player, number: int | None) -> list[Deal]:
    """The boards so far, once there are `number` of them. With none, as many as time allows."""
    play, give_up_at = contest.play, monotonic() + DEALING_SECONDS
    language = chosen_language(server.store, None, play.language)
    dealt = server.query(stored, contest.id)
    while len(dealt) < (number or contest.board_count) and (number or monotonic() < give_up_at):
        request = DealRequest(
            play.language,
            play.rules,
            play.boards[len(dealt)] if play.boards else None,
            focus_words=tuple(play.focus_words),
            shown=dealt[-1].shown if dealt else (),
        )
        deal = any_board(server.store, language, request, player)
        quota.charge_bytes(server.store, player, len(deal.dump()))
        contest, dealt = server.write(_offer, contest, len(dealt) + 1, replace(deal, number=None))
    return dealt


def _offer(
    db: Connection, dealt_for: Contest, number: int, deal: Deal
) -> tuple[Contest, list[Deal]]:
    """The first that is offered stands. Homework gets another board while words are waiting."""
    contest, play = contests.find(db, dealt_for.id), dealt_for.play
    if not contest or contest.closed_at is not None or contest.play != play:
        raise RefusedError.because("no_board_in_time")
    count = select(func.count()).select_from(contest_boards).filter_by(contest=contest.id)
    if number > db.execute(count).scalar_one():
        row = {"contest": contest.id, "number": number, "deal": deal.pack()}
        db.execute(contest_boards.insert(), row)
        is_open_ended = play.is_homework and not (play.boards or play.rules.rounds)
        if is_open_ended and max(len(deal.shown), number) < len(play.focus_words):
            contests.save(db, contest := replace(contest, board_count=number + 1))
    return contest, stored(db, contest.id)
