"""Fanning events out in memory: one subscription to Redis serves every listener of a process."""

import json
import logging
import threading
import time
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from quince.errors import UnavailableError
from quince.live.channels import events
from quince.live.channels.events import Event, Reading
from quince.live.core.encoding import timestamp
from quince.live.core.keys import room_id, room_kind
from quince.play.channels import with_names
from quince.server import Server

log = logging.getLogger(__name__)

RECENT = 256
"""A listener that falls further behind than this is cut off, and resumes from the log."""


class Notice:
    """An event, encoded once for all its listeners. Only `remaining_ms` is left for delivery."""

    def __init__(self, event: Event, now: int) -> None:
        self.event = event
        self._data = dict(event.data)
        self._counts_down = "ends_at" in self._data and "remaining_ms" not in self._data
        self._deadline: float | None = None
        if self._counts_down and self._data["ends_at"] is not None:
            # Redis's clock set the deadline, so this machine's is trusted only to tell a duration.
            self._deadline = time.monotonic() + (self._data["ends_at"] - now) / 1000
            self._data["ends_at"] = timestamp(self._data["ends_at"])
        text = json.dumps(self._data, separators=(",", ":"))
        self._open_frame = f"id: {event.id}\nevent: {event.type}\ndata: {text[:-1]}".encode()

    def frame(self) -> bytes:
        """As a server-sent event."""
        if not self._counts_down:
            return self._open_frame + b"}\n\n"
        left = self._remaining_ms()
        return b'%b,"remaining_ms":%b}\n\n' % (
            self._open_frame,
            b"null" if left is None else b"%d" % left,
        )

    def document(self) -> dict[str, Any]:
        """As an item of a long poll."""
        data = self._data | ({"remaining_ms": self._remaining_ms()} if self._counts_down else {})
        return {"id": self.event.id, "type": self.event.type, "time": self.event.time, "data": data}

    def _remaining_ms(self) -> int | None:
        if self._deadline is None:
            return None
        return max(round((self._deadline - time.monotonic()) * 1000), 0)


class Feed:
    """The latest events of one channel, while anyone in this process listens to it."""

    def __init__(self, latest: int, access_stamp: str) -> None:
        self.latest = latest
        self.doubts = 0
        """Each time that this rises, every listener must be admitted again."""
        self.listeners = Counter[str | None]()
        """By player in a private channel. All others count as None."""
        self._access_stamp = access_stamp
        self._recent: deque[Notice] = deque(maxlen=RECENT)
        self._ended = False
        self._grown = threading.Event()

    def wait(self, after: int, seconds: float) -> list[Notice] | None:
        """The events after a cursor, or [] if none comes in time, or None if this feed is over."""
        grown = self._grown
        if self.latest <= after and not self._ended:
            grown.wait(seconds)
        recent = self._recent
        if self.latest <= after:
            return None if self._ended else []
        if self.latest == after + 1 and recent and recent[-1].event.id == after + 1:
            return [recent[-1]]
        fresh = [notice for notice in list(recent) if notice.event.id > after]
        return fresh if fresh and fresh[0].event.id == after + 1 else None

    def extend(self, after: int, reading: Reading) -> None:
        """Take in the log as it was read from the cursor `after`."""
        if reading.access_stamp != self._access_stamp:
            self._access_stamp = reading.access_stamp
            self.doubt_listeners()
        for event in reading.events:
            if event.id == self.latest + 1:
                self._recent.append(Notice(event, reading.now))
                self.latest = event.id
        # The channel has closed, or its log was trimmed past us, or a restore or a failover has
        # cut it short.
        if reading.latest is None or not after <= reading.latest <= self.latest:
            self.end()
        elif self.latest > after:
            self._wake()

    def doubts_settled_by(self, access_stamp: str) -> int:
        """The `doubts` that a listener's admission has settled: all, or -1 if it is outdated."""
        return self.doubts if access_stamp == self._access_stamp else -1

    def doubt_listeners(self) -> None:
        """Wake them all to be admitted again, as one may have lost the right to read."""
        self.doubts += 1
        self._wake()

    def end(self) -> None:
        self._ended = True
        self._wake()

    @property
    def ended(self) -> bool:
        return self._ended

    def _wake(self) -> None:
        grown, self._grown = self._grown, threading.Event()
        grown.set()


class Hub:
    def __init__(self, server: Server, is_invited: bool = False) -> None:
        """On an invited server, even a public channel's stream ends with its reader's session."""
        self._is_invited = is_invited
        self._server, self._store = server, server.store
        self._feeds: dict[str, Feed] = {}
        self._pump: threading.Thread | None = None
        self.closed = False

    @contextmanager
    def listening(
        self, channel_id: str, cursor: int, access_stamp: str = "", player: str | None = None
    ) -> Iterator[Feed]:
        """The channel's feed, for one who has just been admitted, and read its log to `cursor`."""
        player = player if access_stamp or self._is_invited else None
        if self._pump is None:
            self._pump = threading.Thread(target=self._run, name="events", daemon=True)
            self._pump.start()
        feed = self._feeds.get(channel_id)
        is_new = feed is None or feed.ended
        if feed is None or is_new:
            feed = self._feeds[channel_id] = Feed(cursor, access_stamp)
        feed.listeners[player] += 1
        try:
            if self.closed:
                feed.end()
            elif is_new:
                self._catch_up(channel_id, feed)
            yield feed
        finally:
            feed.listeners[player] -= 1
            if not feed.listeners[player]:
                del feed.listeners[player]
            if not feed.listeners and self._feeds.get(channel_id) is feed:
                del self._feeds[channel_id]

    def close(self) -> None:
        """End every stream and long poll. Their clients resume at another lobby."""
        self.closed = True
        for feed in list(self._feeds.values()):
            feed.end()

    def _catch_up(self, channel_id: str, feed: Feed) -> None:
        """An event may have come between the listener's read and the feed's birth."""
        try:
            after = feed.latest
            reading = events.read(self._store, channel_id, after)
            feed.extend(after, with_names(self._server, channel_id, reading))
        except UnavailableError:
            feed.end()

    def _run(self) -> None:
        while not self.closed:
            try:
                for woken in events.wakes(self._store):
                    if self.closed:
                        return
                    self._doubt_sessions(woken)
                    ids = list(self._feeds if woken is None else woken)
                    for at in range(0, len(ids), events.MOST_WAKES):
                        self._refresh(ids[at : at + events.MOST_WAKES])
            except UnavailableError:
                time.sleep(0.25)
            except Exception:
                log.exception("following events failed")
                time.sleep(1)

    def _doubt_sessions(self, woken: set[str] | None) -> None:
        """With no `woken`, the subscription is new, and any session may have ended unheard."""
        players = [room_id(each) for each in woken or () if room_kind(each) == "player"]
        if players or woken is None:
            for feed in list(self._feeds.values()):
                if any(map(feed.listeners.get, players)) if players else any(feed.listeners):
                    feed.doubt_listeners()

    def _refresh(self, ids: list[str]) -> None:
        feeds = {each: feed for each in ids if (feed := self._feeds.get(each))}
        cursors = {each: feed.latest for each, feed in feeds.items()}
        try:
            for each, reading in zip(feeds, events.read_all(self._store, cursors), strict=True):
                if reading:
                    feeds[each].extend(cursors[each], with_names(self._server, each, reading))
                else:
                    feeds[each].end()
        except UnavailableError:
            raise
        except Exception:
            # Their listeners resume from the log, so one bad event cannot silence other channels.
            log.exception("reading events failed")
            for feed in feeds.values():
                feed.end()
