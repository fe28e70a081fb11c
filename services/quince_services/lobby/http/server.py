"""Running the lobby under gunicorn.

gevent must patch the standard library before Redis or Flask is imported, and it does that in each
worker. So this module, which the master process loads, imports neither.
"""

import os
import resource
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from gunicorn.app.base import BaseApplication

from quince import logs
from quince.settings import Settings

MAX_CONNECTIONS = 20_000
"""For each worker. gunicorn's default is 1,000, and the next client would simply hang."""


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, options: dict[str, Any]) -> None:
        self.settings = settings
        self._options = options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from quince_services.lobby.boot import boot

        return boot(self.settings)


def options(host: str, port: int, workers: int) -> dict[str, Any]:
    return {
        "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
        "workers": workers,
        "worker_class": "quince_services.lobby.http.worker.Worker",
        "worker_connections": MAX_CONNECTIONS,
        "backlog": 4096,
        # Also the time that a client has to send its request line and headers.
        "keepalive": 10,
        "graceful_timeout": 10,
        "control_socket_disable": True,
        "forwarded_allow_ips": "",
        "logger_class": "quince_services.lobby.http.worker.Log",
        "proc_name": "quince lobby",
    }


def raise_file_limit() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MAX_CONNECTIONS + 1000
    with suppress(ValueError, OSError):
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def run(settings: Settings, host: str, port: int, workers: int) -> None:
    logs.configure("lobby", settings.log_level)
    raise_file_limit()
    # Workers keep their metrics in files here, so that any one of them can report the sum.
    folder = Path(tempfile.mkdtemp(prefix="quince-metrics-"))
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(folder)

    def forget_streams(_server: Any, worker: Any) -> None:
        (folder / f"gauge_livesum_{worker.pid}.db").unlink(missing_ok=True)

    hooks = {
        "child_exit": forget_streams,
        "on_exit": lambda _server: shutil.rmtree(folder, ignore_errors=True),
    }
    Server(settings, options(host, port, workers) | hooks).run()
