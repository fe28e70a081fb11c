"""Bring up Redis and the services, in order, and keep them up."""

import os
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from quince import starting, subprocesses
from quince.errors import UnavailableError
from quince.live.core.connection import OldFormatError, Store
from quince.live.operations import capacity, pairing, preflight
from quince.settings import Settings, sqlite_url
from quince_services.up import memory, network
from quince_services.up.child import Child
from quince_services.up.errors import UpError
from quince_services.up.folders import private_folder
from quince_services.up.lock import locked
from quince_services.up.private_redis import NO_LIMIT, PrivateRedis
from quince_services.up.supervisor import Supervisor

ARCHIVIST_SECONDS = 10


def launch(
    settings: Settings, host: str, port: int, max_memory: str | None, say: Callable[[str], None]
) -> None:
    """Run until a stop signal, which leaves here as KeyboardInterrupt once all has stopped."""
    with ExitStack() as cleanup:
        lock = cleanup.enter_context(locked(settings.data_dir))
        network.require_free(host, port)
        logs = private_folder(settings.data_dir / "logs")
        settings.private_url_file.unlink(missing_ok=True)

        database = settings.database_url or sqlite_url(settings.database_file)
        settings = replace(settings, database_url=database)
        if url := settings.redis_url:
            _require_reachable(url)
            starting.connect(settings, url, say, takes_over=True)
            supervisor = cleanup.enter_context(Supervisor(say))
        else:
            folder, cache_dir = settings.data_dir / "redis", settings.cache_dir
            redis = PrivateRedis.for_data(folder, cache_dir, say, max_memory or NO_LIMIT)
            url = redis.url
            cleanup.callback(settings.private_url_file.unlink, missing_ok=True)
            supervisor = cleanup.enter_context(Supervisor(say))
            command = partial(
                subprocesses.command, "quince_services.up.run_redis", cache_dir, folder
            )
            server = Child(
                "Redis server", command(redis.max_memory), logs / "redis.log", inherits=[lock]
            )
            with redis.explaining_damage():
                supervisor.start(server, ready=redis.is_ready)
            store = starting.connect(settings, url, say, takes_over=True)
            if max_memory:
                memory.forget_choice(folder)
            else:
                server.command = command(_limit_to_fit(store, folder, say))
            settings.private_url_file.write_text(f"{url}\n")

        env = {
            **os.environ,
            "QUINCE_REDIS_URL": url,
            "QUINCE_DATABASE_URL": database,
            "QUINCE_DATA_DIR": str(settings.data_dir),
        }

        def service(name: str, *options: str) -> Child:
            command = subprocesses.command("quince_services", name, *options)
            return Child(name, command, logs / f"{name}.log", env, inherits=[lock])

        say(f"Starting Quince. Its data and logs are in {settings.data_dir}")
        supervisor.start(
            service("lobby", "--host", host, "--port", str(port)),
            service("scheduler"),
            service("solver"),
            service("scorer"),
            ready=lambda: network.answers(host, port, "/readyz"),
        )
        # Play does not need it, so one that cannot start is reported and tried again.
        store = Store.connect(url)
        archivist, patience = service("archivist"), time.monotonic() + ARCHIVIST_SECONDS
        supervisor.start(
            archivist,
            ready=lambda: (
                bool(archivist.crashes)
                or time.monotonic() > patience
                or pairing.read(store).serial is not None
                or pairing.read(store).trouble is not None
            ),
        )
        if archivist.crashes:
            say(f"The archivist does not start: {archivist.last_words()} (see {archivist.log})")
        best, *others = network.urls(host, port)
        say(f"Quince is ready at {best}")
        if others:
            say(f"It is also at {', '.join(others)}")
        say("Press Ctrl-C to stop it.")
        supervisor.watch()


def _limit_to_fit(store: Store, folder: Path, say: Callable[[str], None]) -> str:
    """Give Redis its limit, and return that. Only once it has loaded does it know what it holds."""
    fitting, used = memory.fitting_mb(memory.available()), capacity.read(store).used
    chosen = memory.choose_mb(folder, fitting, used)
    if chosen > fitting:
        say(
            f"Redis holds {used // memory.MB} MB, so it may hold {chosen} MB, though only"
            f" {fitting} MB are sure to fit here. QUINCE_REDIS_MAX_MEMORY sets a limit of your own."
        )
    store.call("CONFIG SET", "maxmemory", limit := f"{chosen}mb")
    return limit


def _require_reachable(url: str) -> None:
    try:
        with suppress(OldFormatError):
            preflight.check(Store.connect(url))
    except UnavailableError as error:
        advice = "Check QUINCE_REDIS_URL, or unset it to let Quince run its own Redis."
        raise UpError(f"{str(error).rstrip('.')}. {advice}") from error
