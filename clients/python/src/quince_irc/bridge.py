"""The game in the chat: messages become words, and the channel's events become lines."""

import itertools
import logging
import queue
import threading
import time
from collections.abc import Callable
from functools import partial

from quince_client import ApiError, find_words, fold, models
from quince_irc import wording
from quince_irc.chat import User
from quince_irc.outbox import Outbox
from quince_irc.room import Room
from quince_irc.text import wish_in

log = logging.getLogger("quince_irc")

Task = Callable[[], None]
NEWS, MESSAGES = range(2)
"""News goes first, so the chat hears of finds while a crowd's words are still being entered."""
MOST_WAITING = 10_000
"""Messages that are kept while the server is away."""
QUIET_SECONDS = 30
"""The least time between two answers of one kind, so that nobody can make the bridge flood."""
CHANGES_OF_PHASE = (
    models.SnapshotEvent,
    models.RoundStartedEvent,
    models.RoundEndedEvent,
    models.ResultsReadyEvent,
    models.RoundVoidedEvent,
    models.MatchEndedEvent,
    models.ChannelIdleEvent,
)


class Bridge:
    """One thread does every task, so of two who type a word, the first in the chat has it.

    Finds are announced from the server's events, never from what was typed. So each is on the
    server's disk before the chat hears of it.
    """

    def __init__(self, room: Room, outbox: Outbox, prefix: str) -> None:
        self._room, self._outbox, self._prefix = room, outbox, prefix
        self._tasks: queue.PriorityQueue[tuple[int, int, Task]] = queue.PriorityQueue()
        self._order = itertools.count()
        self._channel = room.read()
        self._shown: tuple[str, int | None] | None = None
        self._unreported: int | None = None
        """The round whose results the chat has yet to hear."""
        self._announced: set[str] = set()
        self._not_words: set[str] = set()
        self._said_at: dict[str, float] = {}
        self._threads = [
            threading.Thread(target=each, daemon=True) for each in (self._work, self._follow)
        ]
        room.on_renamed = lambda name: self._say_seldom("renamed", wording.renamed(name))

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def is_running(self) -> bool:
        return all(thread.is_alive() for thread in self._threads)

    def on_join(self) -> None:
        self._add(NEWS, self._show_afresh)

    def on_message(self, user: User, message: str) -> None:
        wish = wish_in(message, self._prefix)
        if not wish or self._tasks.qsize() > MOST_WAITING:
            return
        if wish.command:
            self._add(MESSAGES, partial(self._obey, user, wish.command))
        else:
            self._add(MESSAGES, partial(self._enter, user, wish.words))

    def _add(self, priority: int, task: Task) -> None:
        self._tasks.put((priority, next(self._order), task))

    def _follow(self) -> None:
        while True:
            try:
                for event in self._room.host.events(self._room.channel_id):
                    if isinstance(event, models.WordsTakenEvent):
                        self._add(
                            NEWS, partial(self._announce, event.data.number, event.data.words)
                        )
                    elif isinstance(event, CHANGES_OF_PHASE):
                        self._add(NEWS, self._show)
                log.error("The server has closed this chat's channel.")
                return
            except ApiError as error:
                log.error("Cannot follow the channel: %s", error)
                # These two may pass: a fault in the server, and a proxy's own page.
                if error.code not in ("internal", "unknown"):
                    return
                time.sleep(5)

    def _work(self) -> None:
        while True:
            *_, task = self._tasks.get()
            self._do(task)

    def _do(self, task: Task) -> None:
        """Do a task, and hold up all the others for as long as the server is away."""
        was_away = False
        while True:
            try:
                task()
            except ApiError as error:
                if error.outage:
                    if not was_away:
                        log.warning("%s", error)
                        self._outbox.say(wording.AWAY)
                    was_away = True
                    time.sleep(0.5)
                    continue
                self._explain(error)
            if was_away:
                self._outbox.say(wording.BACK)
            return

    def _explain(self, error: ApiError) -> None:
        if error.code in ("channel_full", "not_in_round"):
            self._say_seldom("full", wording.FULL)
        elif error.code not in ("round_closed", "removed"):
            log.warning("The server refused: %s", error)
            self._say_seldom("refused", f"The game's server refused that. {error.detail}")

    def _may_say(self, kind: str) -> bool:
        now = time.monotonic()
        if kind in self._said_at and now < self._said_at[kind] + QUIET_SECONDS:
            return False
        self._said_at[kind] = now
        return True

    def _say_seldom(self, kind: str, line: str) -> None:
        if self._may_say(kind):
            self._outbox.say(line)

    def _enter(self, user: User, typed: tuple[str, ...]) -> None:
        round, language = self._channel.round, self._room.language
        if self._channel.phase != "playing" or not round:
            return
        # Most single words in a chat are talk. They cost no request, and make nobody a player.
        words = [
            word
            for word in find_words(round.board, typed, language)
            if len(folded := fold(word, language)) >= round.rules.min_length
            and folded not in self._announced
            and folded not in self._not_words
        ]
        if not words:
            return
        try:
            verdicts = self._room.enter(user, round.number, words)
        except ApiError as error:
            # They were seated just after the deadline, which is no sign of a full round.
            if error.code == "not_in_round" and not self._has_time_left(round):
                return
            raise
        self._not_words.update(each.word for each in verdicts if each.verdict == "not_a_word")

    def _has_time_left(self, round: models.Round) -> bool:
        now = self._room.read()
        same = now.phase == "playing" and now.round and now.round.number == round.number
        return bool(same and now.remaining_ms)

    def _obey(self, user: User, command: str) -> None:
        if command == "play" and self._channel.phase in ("idle", "waiting", "finished"):
            self._room.start(user)
            self._show()
        elif command in ("play", "board") and self._may_say("board"):
            channel = self._room.read()
            if channel.phase == "playing" and channel.round:
                self._outbox.say(*wording.board(channel.round, channel.remaining_ms))
            elif channel.phase in ("idle", "finished"):
                self._outbox.say(wording.invitation(self._prefix))
        elif command == "top" and self._may_say("top"):
            standings = self._room.host.read_standings(self._room.channel_id)
            self._outbox.say(wording.ranking("All matches", standings.items))
        elif command == "quince":
            self._say_seldom("rules", wording.rules(self._channel.rules, self._prefix))

    def _show_afresh(self) -> None:
        """Say all that there is to know: nothing tells which lines a broken connection lost."""
        self._outbox.clear()
        self._shown = None
        self._announced.clear()
        self._show()

    def _show(self) -> None:
        """Read the channel, and tell the chat what has changed. A repeat says nothing twice."""
        channel = self._room.read()
        round, before = channel.round, self._channel.round
        number = round.number if round else None
        moment = (channel.phase, number)
        is_new_round = number != (before.number if before else None)
        if is_new_round:
            self._report()
            self._announced.clear()
            self._not_words.clear()
        self._channel = channel

        if moment != self._shown:
            self._unreported = number
            if channel.phase == "playing" and round:
                # The board must not wait behind the last round's finds.
                self._outbox.drop_finds()
                # Several people say "play" at once, and one board answers them all.
                self._said_at["board"] = time.monotonic()
                self._outbox.say(*wording.board(round, channel.remaining_ms))
        if round:
            self._announce(round.number, round.taken)
        if channel.phase == "review":
            self._report()
        elif channel.phase in ("idle", "finished") and moment != self._shown:
            self._outbox.say(f"{self._podium(channel)} {wording.invitation(self._prefix)}".strip())
        self._shown = moment

    def _announce(self, number: int, words: list[models.TakenWord]) -> None:
        if self._channel.round and self._channel.round.number == number:
            new = [each for each in words if each.word not in self._announced]
            self._announced.update(each.word for each in new)
            self._outbox.add_finds(map(wording.find, new))

    def _report(self) -> None:
        if self._unreported is None:
            return
        try:
            results = self._room.host.read_results(self._room.channel_id, self._unreported)
            self._outbox.say(wording.results(results))
        except ApiError as error:
            if error.outage:
                raise
            self._outbox.say(f"The round is over. {error.detail}")
        self._unreported = None

    def _podium(self, channel: models.Channel) -> str:
        if channel.phase != "finished" or not channel.match:
            return ""
        standings = self._room.host.read_standings(channel.id, match=channel.match.number)
        return wording.ranking("The match is over", standings.items)
