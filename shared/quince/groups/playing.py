"""A member's games in a contest that is played when they like."""

from sqlalchemy import Connection, select

from quince.errors import InvalidError, RefusedError
from quince.groups import boards, contests, repeats, rosters
from quince.groups.contests import UNCLOSED, Contest
from quince.groups.tables import attempts
from quince.groups.tables import contests as rows
from quince.groups.terms import LIVE
from quince.live.core.idempotency import IdempotencyKey
from quince.live.core.keys import new_id
from quince.live.games import Start
from quince.live.games.lifecycle import InContest, contest_boards
from quince.live.operations import capacity
from quince.live.players import Player
from quince.pacing import paced
from quince.play.start_game import create
from quince.reasons import Fault
from quince.record import games
from quince.record.archiving import catch_up
from quince.rules.phases import GameState
from quince.rules.ranking import gives_away
from quince.server import Server


def start(server: Server, me: Player, contest_id: str, key: IdempotencyKey, cap: int | None) -> str:
    """The id of the member's game under way, or of a new one on their next board."""
    contest, group = server.query(contests.of_member, contest_id, me.id)
    _require_open(contest, server.store.now())
    repeats.wake(server, [group.id])
    number = 1
    for last in server.query(contests.attempts_at, [contest_id], me.id)[-1:]:
        state = _state(server, last.game, me.id)
        if state not in (None, GameState.FINISHED):
            return last.game
        number = last.board + (state is not None)
    if number > contest.board_count:
        raise RefusedError("contest_played")
    capacity.require_room(server.store)
    deal = boards.deal_up_to(server, contest, me, number)[number - 1]
    if group.family_safe or server.family_safe:
        deal = deal.made_family_safe()
    catch_up(server, me.id)
    game_id, contest = server.write(_reserve, contest, me.id, number, server.store.now())
    play = contest.play
    place = InContest(contest.id, number, group.id, contest.due_at, sealed=not play.is_homework)
    begin = Start(me, None, play.language, play.preset, False, key, in_contest=place, id=game_id)
    return create(server.store, begin, deal, cap)


def refuse_boards_in_play(
    server: Server, me: Player, written: list[list[str]], field: str, but_own: bool = False
) -> None:
    """A board of one's own can be given up for its solution.

    `but_own` lets an owner copy the written boards of their groups' contests, which are no secret
    to them.
    """
    seen = contest_boards(server.store, me.id) if written else {}
    given_away = [
        game_id
        for game_id, tiles in seen.items()
        if any(
            gives_away([it.strip().upper() for it in each], tiles, True) for each in paced(written)
        )
    ]
    if not given_away:
        return
    theirs = rows.c.id.in_(select(attempts.c.contest).where(attempts.c.game.in_(given_away)))

    def is_secret(db: Connection) -> bool:
        owned = rosters.ids_owned_by(db, me.id)
        found = contests.where(db, theirs, UNCLOSED)
        return not all(but_own and it.play.boards and it.group in owned for it in found)

    if server.query(is_secret):
        raise InvalidError({field: Fault("board_in_contest")})


def _require_open(contest: Contest, now: int) -> None:
    contest.require_not_over(now)
    if now < contest.opens_at:
        raise RefusedError("contest_not_open")
    if contest.kind == LIVE:
        raise RefusedError.because("contest_is_live")


def _state(server: Server, game_id: str, player: str) -> GameState | None:
    """None if the request that was to start it broke off."""
    try:
        return games.find(server, game_id, player).state
    except RefusedError:
        return None


def _reserve(
    db: Connection, seen: Contest, player: str, board: int, now: int
) -> tuple[str, Contest]:
    contest, _ = contests.of_member(db, seen.id, player)
    _require_open(contest, now)
    if contest.play != seen.play:
        raise RefusedError.because("no_board_in_time")
    which = {"contest": contest.id, "player": player, "board": board}
    if not (game_id := db.scalar(select(attempts.c.game).filter_by(**which))):
        db.execute(attempts.insert(), which | {"game": (game_id := new_id(16)), "noticed": False})
        contests.note_play(db, contest)
    return game_id, contest
