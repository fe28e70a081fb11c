"""What a process makes sure of before it writes anything.

Lua does not roll back, so a script that met a forbidden command would leave half its work behind.
"""

import json
import logging
import time

from redis.exceptions import NoPermissionError, RedisError

from quince.errors import StoreError, UnavailableError
from quince.live.core.connection import Store, outages
from quince.live.core.keys import WAKE, key
from quince.live.core.replication import MARKER
from quince.live.operations import durability

log = logging.getLogger(__name__)

RULES = "~quince:* ~rq:* &quince:* +@all -@dangerous +info +bgrewriteaof"
"""Enough for a Redis user. A backup needs more."""

RESTORING = "restoring"
"""Stands in for the format's number until a restore has copied everything."""

COMMANDS = """
    INFO SUBSCRIBE PUBLISH PING TIME SCAN EVAL MULTI EXEC WATCH
    DEL EXISTS EXPIRE PERSIST PEXPIRE RENAME UNLINK
    DECRBY GET GETRANGE SET SETRANGE STRLEN
    HDEL HEXISTS HGET HGETALL HINCRBY HINCRBYFLOAT HKEYS HLEN HMGET HSCAN HSET HSETNX
    HSTRLEN HVALS BLMOVE BLPOP LLEN LPOP LPUSH LRANGE LREM LTRIM RPUSH
    SADD SCARD SISMEMBER SMEMBERS SREM XADD XRANGE XTRIM
    ZADD ZCARD ZCOUNT ZINCRBY ZLEXCOUNT ZMSCORE ZRANGE ZRANGEBYLEX ZRANGEBYSCORE ZREM
    ZREMRANGEBYLEX ZREMRANGEBYRANK ZREMRANGEBYSCORE ZREVRANGEBYSCORE ZSCORE ZUNIONSTORE
"""
"""Those that we and RQ send, and that can be asked about with any arguments."""

MOST_NAMED = 6

# Arguments are dropped until their number fits: some versions read past the end if given too few.
_FORBIDDEN = """
if not redis.acl_check_cmd then return false end
local forbidden = {}
for name, words in pairs(cjson.decode(ARGV[1])) do
  local known, allowed
  for count = #words, 1, -1 do
    known, allowed = pcall(redis.acl_check_cmd, unpack(words, 1, count))
    if known then break end
  end
  if not (known and allowed) then forbidden[#forbidden + 1] = name end
end
return forbidden
"""


def check(store: Store, serving: bool = True) -> None:
    """Raise `StoreError` unless this Redis is new enough, allows all we do, and has our format.

    For `serving` players, it must also keep what it acknowledges.
    """
    try:
        with outages():
            forbidden = store.text.eval(_FORBIDDEN, 0, json.dumps(samples(store)))
    except RedisError as error:
        problem = f"Redis refused Quince: {str(error).rstrip('.')}"
        if isinstance(error, NoPermissionError):
            raise _lacking(problem) from error
        raise StoreError(f"{problem}. Check QUINCE_REDIS_URL.") from error
    if forbidden is None:
        raise StoreError("That Redis is older than 7.0, which Quince needs. Upgrade it.")
    if forbidden:
        names = ", ".join(sorted(forbidden)[:MOST_NAMED])
        more = f" and {len(forbidden) - MOST_NAMED} more" if len(forbidden) > MOST_NAMED else ""
        raise _lacking(f"Redis does not let Quince use {names}{more}")
    if serving:
        durability.require(store)
    if store.call("GET", key("format")) == RESTORING:
        raise StoreError("A restore into this Redis has not finished. Run `quince restore` again.")
    store.check_format()


def connect(url: str) -> Store:
    """A checked store for a command. Data can be read and rescued from an unsafe Redis."""
    store = Store.connect(url)
    check(store, serving=False)
    return store


def wait(url: str) -> Store:
    """A checked store for a service, as soon as Redis answers."""
    store, told = Store.connect(url), False
    while True:
        try:
            check(store)
            return store
        except UnavailableError as error:
            if not told:
                log.warning("waiting for Redis", extra={"cause": str(error)})
            told = True
            time.sleep(0.2)


def samples(store: Store) -> dict[str, list[str]]:
    """A sample of each command. `WAKE` serves as the name of a key and of a channel."""
    needs = {name: [name, *[WAKE] * 5] for name in COMMANDS.split()}
    needs["EVALSHA"] = ["EVALSHA", "script", "1", WAKE]
    needs["MEMORY USAGE"] = ["MEMORY", "USAGE", WAKE]
    needs["the keys rq:*"] = ["HSET", "rq:worker", "field", "value"]
    if store.replicas:
        needs["WAIT"] = ["WAIT", "1", "1"]
        needs[f"the channel {MARKER}"] = ["PUBLISH", MARKER, ""]
    return needs


def _lacking(problem: str) -> StoreError:
    return StoreError(f"{problem}. Give its user these rights: ACL SETUSER NAME {RULES}")
