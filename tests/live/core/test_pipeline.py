from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from redis import ConnectionPool, exceptions

from quince.live.core.connection import open_client
from quince.live.core.pipeline import PLENTY, Pipeline
from tests.support.processes import wait_for


def test_callers_who_share_a_batch_each_get_their_own_replies(real_store):
    pipeline = Pipeline(real_store.text.connection_pool)

    def ask(number):
        return pipeline.send([("ECHO", f"{number} {at}") for at in range(1 + number % 3)])

    with ThreadPoolExecutor(16) as pool:
        replies = list(pool.map(ask, range(2000)))
    assert replies == [[f"{n} {at}" for at in range(1 + n % 3)] for n in range(2000)]


def test_a_command_that_fails_leaves_the_others_their_replies(real_store):
    first, second = Pipeline(real_store.text.connection_pool).send([("NOPE",), ("ECHO", "fine")])
    assert (type(first), second) == (exceptions.ResponseError, "fine")


def test_every_caller_hears_that_redis_is_away(tmp_path):
    pipeline = Pipeline(open_client(f"unix://{tmp_path}/none", decode=True).connection_pool)

    def ask(_):
        with pytest.raises(exceptions.ConnectionError, match="No such file"):
            pipeline.send([("PING",)])
        return True

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(ask, range(200)))


def test_one_large_batch_goes_while_another_is_out_and_a_third_waits(real_store):
    patient = ConnectionPool.from_url(real_store.url, decode_responses=True, socket_timeout=30)
    pipeline = Pipeline(patient)
    plenty = [("INCR", "count")] * PLENTY

    def blocked():
        return real_store.text.info("clients")["blocked_clients"]

    with ThreadPoolExecutor(3) as pool:
        first = pool.submit(pipeline.send, [("BLPOP", "first", 0)])
        wait_for(lambda: blocked() == 1, "the first batch")
        second = pool.submit(pipeline.send, [*plenty, ("BLPOP", "second", 0)])
        wait_for(lambda: blocked() == 2, "the second batch")
        third = pool.submit(pipeline.send, plenty)
        assert not wait([third], 0.1).done
        real_store.call("LPUSH", "first", "go")
        assert third.result()[-1] == 2 * PLENTY
        real_store.call("LPUSH", "second", "go")
        assert (first.result(), second.result()[-1]) == ([["first", "go"]], ["second", "go"])
    patient.disconnect()
