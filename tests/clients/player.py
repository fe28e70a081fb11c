"""Plays a round with the client that openapi-python-client generates. The argument is a URL."""

import sys
from collections.abc import Iterator
from typing import TypeVar

from quince_client.api.channels import create_channel, join_channel
from quince_client.api.events import follow_events
from quince_client.api.players import create_player
from quince_client.api.rounds import enter_words, read_results

from quince_client import AuthenticatedClient, Client, models

T = TypeVar("T")


def ok(reply: T | models.Problem | None) -> T:
    if reply is None or isinstance(reply, models.Problem):
        sys.exit(f"Refused: {reply}")
    return reply


def events(client: AuthenticatedClient, channel: str, cursor: str) -> Iterator[object]:
    while True:
        batch = ok(follow_events.sync(channel, client=client, after=cursor, wait=30))
        assert batch.events, "The long poll did not wait."
        yield from batch.events
        cursor = batch.cursor


def play(url: str) -> None:
    me = ok(create_player.sync(client=Client(url), body=models.NewPlayer(name="Ann")))
    client = AuthenticatedClient(url, me.token)
    wanted = models.NewChannel(
        name="Generated",
        boards=[["QU", "I", "T", "S", "A", "E", "L", "O", "P"]],
        rules=models.RuleChanges(start_seconds=0, round_seconds=4),
    )
    channel = ok(create_channel.sync(client=client, body=wanted, idempotency_key="first"))
    ok(join_channel.sync(channel.id, client=client))
    for event in events(client, channel.id, channel.cursor):
        match event:
            case models.PlayerJoinedEvent(data=joined):
                print(joined.player.name, "joined")
            case models.RoundStartedEvent(data=started):
                words = models.WordBatch(["".join(started.board.tiles[:3]), "zebra"])
                sent = ok(enter_words.sync(channel.id, started.number, client=client, body=words))
                for each in sent.verdicts:
                    print(each.word, each.verdict)
            case models.ResultsReadyEvent(data=ready):
                results = ok(read_results.sync(channel.id, ready.number, client=client))
                print(results.players[0].name, "scored", results.players[0].points)
                break
            case models.UnknownEvent():
                sys.exit(f"This release's own event was not understood: {event}")


def meet_a_later_release() -> None:
    event = {"id": "1", "type": "fireworks", "time": "2027-01-15T12:00:00.000Z", "data": {"n": 1}}
    [unknown] = models.EventBatch.from_dict({"events": [event], "cursor": "1"}).events
    assert isinstance(unknown, models.UnknownEvent)
    assert (unknown.type_, unknown.data["n"]) == ("fireworks", 1)


play(sys.argv[1])
meet_a_later_release()
