"""All that a world holds, to search for what must not be there."""

import gzip
import zlib
from contextlib import suppress

from sqlalchemy import select

from quince.schema import metadata


def everything_stored(world):
    parts = [
        part.encode("latin-1") for command in commands_for(world.store.raw) for part in command
    ]
    with world.server.database.engine.connect() as db:
        rows = [row for table in metadata.sorted_tables for row in db.execute(select(table))]
    parts += [
        cell if isinstance(cell, bytes) else repr(cell).encode() for row in rows for cell in row
    ]
    for part in list(parts):
        for unpack in (gzip.decompress, zlib.decompress):
            with suppress(OSError, zlib.error):
                parts.append(unpack(part))
    return b" ".join(parts)


def commands_for(client):
    """Those that write all of Quince's keys again, as Latin-1 text."""
    for key in sorted(client.keys("quince:*")):
        commands = _writing(client, key)
        if (life := client.pttl(key)) > 0:
            commands.append(["PEXPIRE", key, life])
        for command in commands:
            yield [p.decode("latin-1") if isinstance(p, bytes) else str(p) for p in command]


def _writing(client, key):
    match client.type(key):
        case b"string":
            return [["SET", key, client.get(key)]]
        case b"hash":
            return [["HSET", key, *pair] for pair in client.hgetall(key).items()]
        case b"list":
            return [["RPUSH", key, *client.lrange(key, 0, -1)]]
        case b"set":
            return [["SADD", key, *client.smembers(key)]]
        case b"zset":
            rows = client.zrange(key, 0, -1, withscores=True)
            return [["ZADD", key, score, member] for member, score in rows]
        case _:
            entries = client.xrange(key)
            return [["XADD", key, id_, *sum(fields.items(), ())] for id_, fields in entries]
