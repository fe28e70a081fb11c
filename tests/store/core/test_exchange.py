from concurrent.futures import ThreadPoolExecutor

import pytest
from redis import exceptions

from quince.store.core.connection import open_client
from quince.store.core.exchange import Exchange


def test_callers_who_share_a_batch_each_get_their_own_replies(real_store):
    exchange = Exchange(real_store.text.connection_pool)

    def ask(number):
        return exchange.send([("ECHO", f"{number} {at}") for at in range(1 + number % 3)])

    with ThreadPoolExecutor(16) as pool:
        replies = list(pool.map(ask, range(2000)))
    assert replies == [[f"{n} {at}" for at in range(1 + n % 3)] for n in range(2000)]


def test_a_command_that_fails_leaves_the_others_their_replies(real_store):
    first, second = Exchange(real_store.text.connection_pool).send([("NOPE",), ("ECHO", "fine")])
    assert (type(first), second) == (exceptions.ResponseError, "fine")


def test_every_caller_hears_that_redis_is_away(tmp_path):
    exchange = Exchange(open_client(f"unix://{tmp_path}/none", decode=True).connection_pool)

    def ask(_):
        with pytest.raises(exceptions.ConnectionError, match="No such file"):
            exchange.send([("PING",)])
        return True

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(ask, range(200)))
