"""Closing a contest that is played when its members like, and scoring each board as one round."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import Connection, select

from quince.groups import boards, contests, rosters
from quince.groups.contests import Attempt, Contest
from quince.groups.tables import attempts, contest_boards, placings
from quince.lexicon.family import unseen_words
from quince.live import languages
from quince.live.core.keys import contest_room
from quince.live.games import reading
from quince.live.games.scripts import GameReading
from quince.live.rounds.records import Deal, Seat, load_finds
from quince.live.rounds.results import pack
from quince.live.rounds.scoring import Basis, ClosedRound, Sums
from quince.people.tables import players
from quince.play.results import build_results
from quince.record import games, results
from quince.record.results import FinalResult
from quince.rules.results import RoundSummary, winners
from quince.rules.tables import draw_tables
from quince.server import Server

LEAST_PLAYERS = 2
"""A contest closes early only once so many have played, or a new group's would at once."""


@dataclass(frozen=True)
class Played:
    """All that SQL has of a contest's play."""

    deals: list[Deal]
    tried: list[Attempt]
    games: dict[str, GameReading]
    bots: set[str]
    family_safe: bool


def close_if_over(server: Server, contest: Contest, now: int) -> bool:
    """Returns False if it must wait: for its deadline, or for a game that SQL has yet to get."""
    tried = server.query(contests.attempts_at, [contest.id])
    # A game that Redis lacks too was never started. One that has just left it is read below.
    if any(reading.exists(server.store, each.game) for each in tried if not each.finished):
        return False
    if now < contest.due_at and not server.query(_is_nobody_left, contest, tried):
        return False
    played = server.query(_played, contest)
    contest = contest.closed(now)
    return server.write(_close, contest, played, _scored(server, contest, played))


def place(db: Connection, contest_id: str, points: dict[str, int]) -> set[str]:
    """Note how everybody did. Returns those of them who have not been deleted."""
    alive, won = (
        set(db.scalars(select(players.c.id).where(players.c.id.in_(points)))),
        winners(points),
    )
    for each in alive:
        row = {"contest": contest_id, "player": each, "points": points[each]}
        db.execute(placings.insert(), row | {"won": each in won})
    return alive


def _is_nobody_left(db: Connection, contest: Contest, tried: list[Attempt]) -> bool:
    if not all(each.finished for each in tried):  # Its game may be just about to start.
        return False
    done, group = set(contests.finishers(contest, tried)), rosters.load(db, contest.group)
    is_complete = group is not None and done.issuperset(group.contestants)
    return is_complete and len(done) >= LEAST_PLAYERS and not contest.play.is_homework


def _played(db: Connection, contest: Contest) -> Played:
    tried = [each for each in contests.attempts_at(db, [contest.id]) if each.finished]
    bots = select(players.c.id).where(players.c.id.in_({it.player for it in tried}), players.c.bot)
    found, group = (
        games.readings(db, [each.game for each in tried]),
        rosters.load(db, contest.group),
    )
    tried = [each for each in tried if each.game in found]
    return Played(
        boards.stored(db, contest.id),
        tried,
        found,
        set(db.scalars(bots)),
        bool(group and group.family_safe),
    )


def _scored(server: Server, contest: Contest, played: Played) -> list[FinalResult]:
    totals, scored, ended_at = Counter[str](), [], contest.closed_at or 0
    for number, deal in enumerate(played.deals, start=1):
        if played.family_safe or server.family_safe:
            deal = deal.made_family_safe()
        lists = {
            it.player: load_finds(played.games[it.game].words).get(it.player, [])
            for it in played.tried
            if it.board == number
        }
        roster = [Seat(each, each in played.bots, since) for since, each in enumerate(lists)]
        size, before = deal.rules.table_size, Sums({each: totals[each] for each in lists})
        basis = Basis(
            before, Sums(), draw_tables(lists, size, contest.id) if size and lists else {}
        )
        language = languages.dealt_with(server.store, deal.language, deal.version)
        found = build_results(
            ClosedRound(number, ended_at, deal, roster, lists, {}, {}, [], None, basis),
            unseen_words(language, deal.rules.family_safe, deal.solution),
        )
        totals.update({each.id: each.points for each in found.players})
        summary = RoundSummary(number, ended_at, private=True)
        room = contest_room(contest.id)
        scored.append(FinalResult.of(room, summary, pack(found), found, False, language.rude))
    return scored


def _close(db: Connection, contest: Contest, played: Played, scored: list[FinalResult]) -> bool:
    if not contests.save_unless_changed(db, contest):
        return False
    db.execute(contest_boards.delete().filter_by(contest=contest.id))
    db.execute(attempts.update().filter_by(contest=contest.id).values(noticed=True))
    sheets = {
        (final.summary.number, sheet.id): sheet
        for final in scored
        for sheet in (final.results.players if final.results else [])
    }
    totals = {player: sheet.total_points for (_, player), sheet in sheets.items()}
    alive = place(db, contest.id, totals)
    is_sealed = not contest.play.is_homework
    for final in scored:  # A game of homework is in its player's record already.
        results.add(db, final, alive if is_sealed else (), contest=contest.id)
    for each in played.tried if is_sealed else []:
        sheet = sheets[each.board, each.player]
        games.unseal(db, each.game, played.games[each.game], sheet.points, sheet.verified_points)
    return True
