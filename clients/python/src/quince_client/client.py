"""The client, with what takes more than one request: following a channel, and keeping a seat."""

import math
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Self, Unpack
from urllib.parse import quote, urlencode

from quince_client import inputs, models
from quince_client.errors import ApiError
from quince_client.operations import Operations

LONG_POLL_SECONDS = 25
"""Under the 30 seconds after which some proxies end a silent request."""
POLL_GAP_SECONDS = 0.1
"""Polls count toward a player's rate, which a busy channel's would otherwise use up."""
WORDS_IN_A_REQUEST = 500


class Client(Operations):
    """A Quince server, as one player sees it. Threads may share one.

    Each operation of the API is a method, named by its `operationId`. It takes the path's values in
    order and all else by keyword, and returns a model or raises `ApiError`.
    """

    def as_new_player(self, **player: Unpack[inputs.NewPlayer]) -> Self:
        """Make a player, and return their client. Keep its `token` to be that player again."""
        return self.with_token(self.create_player(**player).token)

    def token_link(self, name: str, *scopes: str) -> str:
        """The page on which a person makes a token for your program, with its form filled in."""
        query = urlencode({"name": name, "scopes": ",".join(scopes)}, safe=",", quote_via=quote)
        return f"{self.url}/#/tokens?{query}"

    def events(self, channel_id: str, after: str | None = None) -> Iterator[models.Event]:
        """A channel's events, each once and in order, through any outage, until it is closed.

        `after` is a channel's `cursor` or an event's `id`. Without it, or if the server no longer
        has the events since, the first is a `SnapshotEvent`.
        """
        client, existed = self.retrying_for(math.inf), False
        while True:
            next_at = time.monotonic() + POLL_GAP_SECONDS
            try:
                batch = client.follow_events(channel_id, after=after, wait=LONG_POLL_SECONDS)
            except ApiError as error:
                if existed and error.code == "not_found":
                    return
                raise
            for event in batch.events:
                yield event
                if isinstance(event, models.ChannelClosedEvent):
                    return
            after, existed = batch.cursor, True
            time.sleep(max(next_at - time.monotonic(), 0))

    def seat(self, channel_id: str) -> "Seat":
        """Take a seat in a channel. Use it in a `with` block, whose end gives the seat up."""
        self.join_channel(channel_id)
        return Seat(self, channel_id)


class Seat:
    """A player's place in a channel. Its methods wait out any outage."""

    def __init__(self, client: Client, channel_id: str) -> None:
        self.channel_id = channel_id
        self._client = client.retrying_for(math.inf)
        self._player_id = client.read_me().id

    def events(self) -> Iterator[models.Event]:
        """The channel's events, from a snapshot on. Reading them keeps the seat.

        A seat that has lapsed, as while the program slept, is taken again.
        """
        with _stopping_at("not_found"):
            for event in self._client.events(self.channel_id):
                if self._is_lost(event):
                    # This raises the server's refusal for a player who was removed.
                    self._client.join_channel(self.channel_id)
                yield event

    def rounds(self) -> Iterator[models.Round]:
        """Each round that the player can play, once, as soon as they can."""
        last = None
        with _stopping_at("not_found"):
            for _ in filter(self._may_bring_round, self.events()):
                # The event may be old, and its round over.
                channel = self._client.read_channel(self.channel_id)
                playing = channel.phase == "playing" and channel.me and channel.me.playing
                if playing and channel.round and channel.round.number != last:
                    last = channel.round.number
                    yield channel.round

    def enter(self, round: models.Round, words: Iterable[str]) -> list[models.Verdict]:
        """Enter any number of words. Those that come after the round has closed get no verdict."""
        words, verdicts = list(words), []
        with _stopping_at("round_closed", "not_joined", "not_in_round", "not_found"):
            for start in range(0, len(words), WORDS_IN_A_REQUEST):
                batch = words[start : start + WORDS_IN_A_REQUEST]
                reply = self._client.enter_words(self.channel_id, round.number, words=batch)
                verdicts += reply.verdicts
        return verdicts

    def leave(self) -> None:
        """Give the seat up. If the server cannot be told, the seat lapses by itself."""
        with suppress(ApiError):
            self._client.retrying_for(0).leave_channel(self.channel_id)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.leave()

    def _is_lost(self, event: models.Event) -> bool:
        if isinstance(event, models.PlayerLeftEvent):
            return event.data.player.id == self._player_id and event.data.reason != "left"
        me = event.data.me if isinstance(event, models.SnapshotEvent) else None
        return bool(me and not me.joined)

    def _may_bring_round(self, event: models.Event) -> bool:
        if isinstance(event, models.PlayerJoinedEvent):
            return event.data.player.id == self._player_id
        return isinstance(event, models.SnapshotEvent | models.RoundStartedEvent)


@contextmanager
def _stopping_at(*reasons: str) -> Iterator[None]:
    """End the block quietly at one of these refusals. A closed channel gives `not_found`."""
    try:
        yield
    except ApiError as error:
        if error.reason not in reasons:
            raise
