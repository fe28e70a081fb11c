"""What stays in Redis of each player, once SQL has the rest."""

from collections.abc import Iterator

from quince.live.core.keys import channel_room, game_room, key
from quince.live.core.limits import DAY_MS
from quince.server import Server
from quince.upgrading.old_redis import Command, OldRedis, earlier_expiry, old_key, set_fields
from quince.upgrading.to_sql import VERSION

OLD_KEYS = ("tables", "challenges", "offers", "ratings", "faced")
OLD_FIELDS = ("token_hash", "password_hash", "recovery_hash", "spellings")
OLD_LIFE_MS = 366 * DAY_MS


def convert(_server: Server, redis: OldRedis) -> None:
    for player in redis.ids("player"):
        stored, sessions, due = redis.read(
            [
                ("HGETALL", key("player", player=player)),
                ("HGETALL", key("sessions", player=player)),
                ("ZSCORE", key("timers"), f"expire:player:{player}"),
            ]
        )
        redis.write(("UNLINK", *(old_key(player, each) for each in OLD_KEYS)))
        # With no hash they were being deleted, and their timer has the scheduler finish that.
        if stored and "version" not in stored:
            last_seen = int(due) - OLD_LIFE_MS if due else redis.now
            redis.write(
                *_identity(player, stored, sessions, last_seen),
                *_lists(redis, player),
                *earlier_expiry(f"player:{player}", due),
            )


def _identity(
    player: str, stored: dict[str, str], sessions: dict[str, str], last_seen: int
) -> Iterator[Command]:
    name = key("player", player=player)
    yield "HDEL", name, *OLD_FIELDS
    yield "HSET", name, "version", VERSION
    if "username" in stored:
        yield "HSET", name, "account_version", VERSION, "password_version", 0
    if "token_hash" in stored:
        sessions = {stored["token_hash"]: f"{last_seen} {last_seen}"} | sessions
    with_no_agent = {session: f"{times} " for session, times in sessions.items()}
    yield from set_fields(key("sessions", player=player), with_no_agent)


def _lists(redis: OldRedis, player: str) -> Iterator[Command]:
    games, puzzles, created = (key(it, player=player) for it in ("games", "puzzles", "created"))
    flat, days, channels = redis.read(
        [("ZRANGE", games, 0, -1, "WITHSCORES"), ("HGETALL", puzzles), ("SMEMBERS", created)]
    )
    listed, channels = flat[::2], list(channels)
    owners = redis.store.fields([key("room", room=game_room(each)) for each in listed], "player")
    held = {each for each, owner in zip(listed, owners, strict=True) if owner}
    if listed:
        yield "HSET", key("player", player=player), "listed_at", int(float(flat[-1]))
    yield "PERSIST", games
    yield from (("ZREM", games, each) for each in listed if each not in held)
    for day, value in days.items():
        game = value.split()[0]
        yield ("HSET", puzzles, day, game) if game in held else ("HDEL", puzzles, day)
    # The first release went on counting a channel against whoever had made it.
    hosts = redis.store.fields([key("room", room=channel_room(each)) for each in channels], "host")
    for channel, host in zip(channels, hosts, strict=True):
        if host != player:
            yield "SREM", created, channel
