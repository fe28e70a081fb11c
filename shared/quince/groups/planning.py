"""Putting contests on a group's calendar, and changing them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, func, select

from quince.errors import InvalidError, RefusedError
from quince.groups import boards, contests, live_contests, playing, repeats, rosters
from quince.groups.contests import NO_CHANNEL_YET, UNCLOSED, Contest, Play
from quince.groups.rosters import Group
from quince.groups.tables import contests as rows
from quince.groups.terms import ANYTIME, LIVE
from quince.lexicon.language import Language
from quince.live.core.connection import Store
from quince.live.core.idempotency import IdempotencyKey
from quince.live.core.keys import new_id
from quince.live.core.limits import DAY_MS
from quince.live.games.lifecycle import move_deadline
from quince.live.players import Player
from quince.pacing import paced
from quince.people.names import check_name
from quince.play import focus_words
from quince.play.channels import guard_boards_in_play
from quince.play.choices import (
    MOST_DAYS_AHEAD,
    changed_rules,
    check_future,
    chosen_language,
    written_boards,
)
from quince.reasons import Fault
from quince.rules.paths import PathFinder, TooComplexError
from quince.rules.ruleset import PRESETS, Rules
from quince.server import Server

MOST_UNCLOSED = 100
LIVE_ROUNDS = 5

PLAY = ("preset", "rules", "boards", "focus_words")
TIMES = ("opens_at", "due_at", "repeat")


def create(
    server: Server, group_id: str, me: Player, wanted: Mapping[str, Any], key: IdempotencyKey
) -> str:
    """Returns the id."""
    group, now = server.query(rosters.of_owner, group_id, me.id), server.store.now()
    contest_id, kind = key.id_for(server.store, me.id), wanted.get("kind", ANYTIME)
    if not server.query(contests.find, contest_id):
        check_name(server, wanted["name"], group.family_safe)
        opens_at, due_at = wanted.get("opens_at", now), wanted["due_at"]
        _check_times(server.store, opens_at, due_at)
        play, repeat = _play(server, group, kind, None, wanted), wanted.get("repeat")
        _guard_boards(server, me, play.boards)
        contest = Contest(
            id=contest_id,
            group=group_id,
            series=contest_id,
            name=wanted["name"],
            kind=kind,
            opens_at=opens_at,
            due_at=due_at,
            play=play,
            repeat=repeat,
            schedule=repeats.schedule_from(opens_at, due_at, repeat, group, now),
            idle_since=max(opens_at, now),
        )
        if kind == LIVE:
            contest = replace(contest, channel=new_id(22), match=NO_CHANNEL_YET)
        server.write(_add, replace(contest, board_count=boards.planned(play)))
    _prepare(server, contest_id, me)
    return contest_id


def change(server: Server, contest_id: str, me: Player, changes: Mapping[str, Any]) -> None:
    """This occurrence and the later ones. Each keeps what `changes` does not name."""
    now = server.store.now()
    before, group = server.query(_of_owner, contest_id, me.id, now)
    check_name(server, changes.get("name"), group.family_safe)
    if changes.keys() & {"opens_at", "due_at"}:
        moved = vars(before) | dict(changes)
        _check_times(server.store, moved["opens_at"], moved["due_at"])
    replayed = [each for each in PLAY if each in changes]
    plays = {
        each.id: _play(server, group, each.kind, each.play, changes)
        for each in paced(server.query(contests.where, _from(before)) if replayed else [])
    }
    if "boards" in changes and contest_id in plays:
        _guard_boards(server, me, plays[contest_id].boards)

    def write(db: Connection) -> list[tuple[str, int]]:
        this, _ = _of_owner(db, contest_id, me.id, now)
        later = contests.where(db, _from(this), rows.c.id != this.id)[::-1]
        begun = {each.id for each in (this, *later) if _has_begun(db, each, now)}
        edited = replace(this, **{each: changes[each] for each in TIMES if each in changes})
        if edited.opens_at != this.opens_at:
            _check_opening(db, this, edited.opens_at, this.id in begun)
        play = plays.get(this.id, this.play)
        if play != this.play and this.id in begun:
            raise InvalidError({replayed[0]: Fault("contest_begun")})
        series = [this, *later]
        if edited != this:
            series = repeats.rescheduled(db, this, edited, later, group, now)
        for each in series:
            play = plays.get(each.id, play)  # One that has just been made follows the one before.
            if replayed and play != each.play and each.id not in begun:
                each = boards.replaced(db, each, play)
            name, match = changes.get("name", each.name), each.match if each.id in begun else None
            contests.save(db, replace(each, name=name, match=match, check_at=0))
        due = {each.id: each.due_at for each in series}
        tried = contests.attempts_at(db, list(due))
        return [(it.game, due[it.contest]) for it in tried if not it.finished]

    for game_id, due_at in server.write(write):
        move_deadline(server.store, game_id, due_at)
    _prepare(server, contest_id, me)


def delete(server: Server, contest_id: str, me: Player) -> None:
    """This occurrence and the later ones. A game under way plays on, as its player's own."""
    now = server.store.now()

    def write(db: Connection) -> Contest:
        contest, _ = _of_owner(db, contest_id, me.id, now)
        contests.delete(db, _from(contest))
        repeats.end(db, contest.series)
        return contest

    live_contests.call_off(server, server.write(write))


def _add(db: Connection, contest: Contest) -> None:
    if contests.find(db, contest.id):
        return
    count = select(func.count()).where(rows.c.group == contest.group, UNCLOSED)
    if not rosters.load(db, contest.group):
        raise RefusedError("not_found")
    if (db.scalar(count) or 0) >= MOST_UNCLOSED:
        raise RefusedError.because("too_many_contests", most=MOST_UNCLOSED)
    contests.save(db, contest)


def _prepare(server: Server, contest_id: str, me: Player) -> None:
    """So that the reply has its channel, or how many boards its words take."""
    contest = server.query(contests.find, contest_id)
    if contest and contest.kind == LIVE:
        live_contests.prepare(server, contest)
    elif contest:
        with suppress(RefusedError):  # With no solver just now, the first player has it dealt.
            boards.deal_up_to(server, contest, me, None if contest.play.focus_words else 1)


def _of_owner(db: Connection, contest_id: str, player: str, now: int) -> tuple[Contest, Group]:
    contest, group = contests.of_member(db, contest_id, player)
    group.require_owner(player)
    contest.require_not_over(now)
    return contest, group


def _from(contest: Contest) -> ColumnElement[bool]:
    return (rows.c.series == contest.series) & (rows.c.opens_at >= contest.opens_at) & UNCLOSED


def _has_begun(db: Connection, contest: Contest, now: int) -> bool:
    if contest.kind == LIVE:
        return now >= contest.opens_at
    return bool(contests.attempts_at(db, [contest.id]))


def _check_opening(db: Connection, contest: Contest, opens_at: int, has_begun: bool) -> None:
    """A series stays in its order."""
    if has_begun:
        raise InvalidError({"opens_at": Fault("contest_begun")})
    passed = rows.c.opens_at >= opens_at, rows.c.opens_at < contest.opens_at
    if contests.where(db, rows.c.series == contest.series, *passed, limit=1):
        raise InvalidError({"opens_at": Fault("opens_before_last")})


def _guard_boards(server: Server, me: Player, written: list[list[str]]) -> None:
    """Homework shows its solution at once, so it could give away a board that is in play."""
    playing.refuse_boards_in_play(server, me, written, "boards", but_own=True)
    guard_boards_in_play(server.store, me, written)


def _check_times(store: Store, opens_at: int, due_at: int) -> None:
    check_future(store, due_at, "due_at")
    if due_at <= opens_at:
        raise InvalidError({"due_at": Fault("due_before_opening")})
    if opens_at < due_at - MOST_DAYS_AHEAD * DAY_MS:
        raise InvalidError({"opens_at": Fault("time_too_far", days=MOST_DAYS_AHEAD)})


def _play(
    server: Server, group: Group, kind: str, before: Play | None, wanted: Mapping[str, Any]
) -> Play:
    """What is left out of `wanted` stays as it was `before`."""
    language = chosen_language(server.store, None, before.language if before else group.language)
    words = wanted.get("focus_words", before.focus_words if before else [])
    tiles = written_boards(
        language, wanted.get("boards", before.boards if before else []), "boards"
    )
    if before and "preset" not in wanted and bool(words) == bool(before.focus_words):
        preset, rules = before.preset, before.rules
    else:
        preset = wanted.get("preset", "homework" if words and kind == ANYTIME else "quince")
        rules = PRESETS[preset]
        if preset == "quince" and kind == ANYTIME:  # Nobody is there to vote.
            rules = replace(rules, unknown_words="reject")
    changes = dict(wanted.get("rules", {}))
    if group.family_safe or server.family_safe:
        changes["family_safe"] = True
    rules = changed_rules(rules, changes, written=bool(tiles), solo=kind == ANYTIME)
    if kind == LIVE and not rules.rounds:
        rules = replace(rules, rounds=min(len(tiles), 50) or LIVE_ROUNDS)
    if rules.rated and words:
        raise InvalidError({"rules": {"rated": Fault("cannot_be_rated")}})
    if rules.goal == "focus" and not words:
        raise InvalidError({"focus_words": Fault("needs_focus_words")})
    words = focus_words.checked(language, rules, words, bool(tiles))
    if rules.goal == "focus":
        _require_focus_words(language, rules, tiles, words)
    return Play(language.id, preset, rules, tiles, words)


def _require_focus_words(
    language: Language, rules: Rules, written: list[list[str]], words: list[str]
) -> None:
    """On a board with none, a game would be solved from the start, and never end."""
    folded = list(filter(None, map(language.fold, words)))
    for number, tiles in paced(enumerate(written, start=1)):
        finder = PathFinder(language.board(tiles, rules.wrap))
        with suppress(TooComplexError):
            if not any(map(finder.find, folded)):
                raise InvalidError({"boards": Fault("no_focus_word_on_board", board=number)})
