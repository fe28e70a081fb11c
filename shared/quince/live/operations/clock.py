"""Carrying on when Redis's clock is set back, which leaves every stored deadline too far away."""

import logging

from quince.live.core.connection import Store
from quince.live.core.keys import key, room_kind
from quince.live.operations import scripts

log = logging.getLogger(__name__)

LEAST_STEP_MS = 2000


def follow_step_back(store: Store) -> None:
    """If a heartbeat has seen a later time than this, move what is under way back as far.

    The step is forgotten last, so a scheduler that dies half way leaves it for the next.
    """
    step = int(store.call("GET", key("clock")) or 0) - (now := store.now())
    if step < LEAST_STEP_MS:
        return
    log.warning("Redis's clock was set back", extra={"seconds": step // 1000})
    timers = (it.partition(":") for it in store.call("ZRANGEBYSCORE", key("timers"), now, "+inf"))
    subjects = {subject for task, _, subject in timers if task != "expire"}
    store.run_all([scripts.rewind_room(room=it, kind=room_kind(it), step=step) for it in subjects])
    store.run(scripts.rewind_quotas())
