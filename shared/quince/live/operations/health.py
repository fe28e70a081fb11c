"""Which processes are alive, as each reports once a second."""

import logging
import os
import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from quince.errors import StoreError, UnavailableError
from quince.live.core.connection import Store, confirming_reads, outages
from quince.live.core.keys import key
from quince.live.operations import metrics, scripts

log = logging.getLogger(__name__)

BEAT_SECONDS = 1
RETRY_SECONDS = 0.25
LIFE_MS = 4000
NEEDED_FOR_PLAY = ("scheduler", "solver", "scorer")


class Process(NamedTuple):
    service: str
    host: str
    pid: str


@contextmanager
def heartbeat(store: Store, service: str) -> Iterator[None]:
    """Report this process for as long as the block runs. Stop it if the data's format moves on.

    Each beat also finds out if the primary has moved, for the connections that only wait or read.
    """
    process = f"{service} {socket.gethostname()} {os.getpid()}"
    done = threading.Event()

    def beat() -> None:
        while not done.is_set():
            pause: float = BEAT_SECONDS
            try:
                with outages():
                    store.primary.locate()
                store.check_format()
                store.run(scripts.beat(process=process, life_ms=LIFE_MS))
                metrics.flush(store)
            except UnavailableError:
                pause = RETRY_SECONDS
            except StoreError as error:
                log.error("stopping", extra={"cause": str(error)})
                os.kill(os.getpid(), signal.SIGTERM)
                break
            except Exception:
                log.exception("the heartbeat failed")
            done.wait(pause)
        with suppress(UnavailableError):
            store.call("ZREM", key("beats"), process)

    thread = threading.Thread(target=beat, name="heartbeat", daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join(timeout=1)


def alive(store: Store) -> list[Process]:
    members = store.call("ZRANGEBYSCORE", key("beats"), store.now(), "+inf")
    return sorted(Process(*member.split(" ")) for member in members)


def missing(store: Store) -> list[str]:
    """The services that a game needs and that have no process. It needs the replicas too."""
    with confirming_reads():
        running = {process.service for process in alive(store)}
    return [service for service in NEEDED_FOR_PLAY if service not in running]


def replicas(store: Store) -> int:
    """How many follow the primary."""
    with outages():
        info = store.text.info("replication")
    return sum(info[f"slave{at}"]["state"] == "online" for at in range(info["connected_slaves"]))


def beating(url: str, service: str) -> bool:
    """Whether a process of `service` on this host is alive."""
    here = (service, socket.gethostname())
    return any(process[:2] == here for process in alive(Store.connect(url)))
