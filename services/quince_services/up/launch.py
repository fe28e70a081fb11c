"""Bring up Redis and the services, in order, and keep them up."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack

from quince.settings import Settings
from quince.store.core.errors import UnavailableError
from quince.store.operations import preflight
from quince.store.operations.health import beating
from quince_services.up import network
from quince_services.up.child import Child
from quince_services.up.errors import UpError
from quince_services.up.lock import locked
from quince_services.up.private_redis import PrivateRedis
from quince_services.up.supervisor import Supervisor

ARCHIVIST_SECONDS = 10


def launch(
    settings: Settings, host: str, port: int, max_memory: str, say: Callable[[str], None]
) -> None:
    """Run until a stop signal, which leaves here as KeyboardInterrupt once all has stopped."""
    logs = settings.data_dir / "logs"
    with ExitStack() as cleanup:
        lock = cleanup.enter_context(locked(settings.data_dir))
        network.require_free(host, port)
        logs.mkdir(exist_ok=True)
        settings.private_url_file.unlink(missing_ok=True)

        if url := settings.redis_url:
            _require_reachable(url)
            supervisor = cleanup.enter_context(Supervisor(say))
        else:
            folder, cache_dir = settings.data_dir / "redis", settings.cache_dir
            redis = PrivateRedis.for_data(folder, cache_dir, say, max_memory)
            url = redis.url
            cleanup.callback(settings.private_url_file.unlink, missing_ok=True)
            supervisor = cleanup.enter_context(Supervisor(say))
            command = _python("quince_services.up.run_redis", cache_dir, folder, max_memory)
            server = Child("Redis server", command, logs / "redis.log", inherits=[lock])
            with redis.explaining_damage():
                supervisor.start(server, ready=redis.is_ready)
            preflight.connect(url)
            settings.private_url_file.write_text(f"{url}\n")

        env = {**os.environ, "QUINCE_REDIS_URL": url, "QUINCE_DATA_DIR": str(settings.data_dir)}

        if database := settings.archive_url():
            env["QUINCE_DATABASE_URL"] = database

        def service(name: str, *options: str) -> Child:
            command = _python("quince_services", name, *options)
            return Child(name, command, logs / f"{name}.log", env, inherits=[lock])

        say(f"Starting Quince. Its data and logs are in {settings.data_dir}")
        supervisor.start(
            service("lobby", "--host", host, "--port", str(port)),
            service("scheduler"),
            service("solver"),
            service("scorer"),
            ready=lambda: network.answers(host, port, "/readyz"),
        )
        if database:
            # Play does not need it, so one that cannot start is reported and tried again.
            archivist, patience = service("archivist"), time.monotonic() + ARCHIVIST_SECONDS
            supervisor.start(
                archivist,
                ready=lambda: (
                    bool(archivist.crashes)
                    or time.monotonic() > patience
                    or beating(url, "archivist")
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


def _python(module: str, *arguments: object) -> list[str]:
    # -P: a file in the current folder must not pass for one of our modules.
    return [sys.executable, "-P", "-m", module, *map(str, arguments)]


def _require_reachable(url: str) -> None:
    try:
        preflight.connect(url)
    except UnavailableError as error:
        advice = "Check QUINCE_REDIS_URL, or unset it to let Quince run its own Redis."
        raise UpError(f"{str(error).rstrip('.')}. {advice}") from error
