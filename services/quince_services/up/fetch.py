"""Install conda-forge's Redis: `python -m quince_services.up.fetch FOLDER [SPEC]`.

It is a process of its own so that Ctrl-C ends it at once, and so that the installer's threads and
its package index do not stay in the supervisor for as long as the game runs.
"""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

import rattler

SPEC = "redis-server >=7.0"


async def install(prefix: Path, spec: str = SPEC) -> None:
    client = rattler.Client([rattler.networking.RetryMiddleware(2)], timeout=120)
    with tempfile.TemporaryDirectory(dir=prefix.parent, prefix="download-") as folder:
        downloads = Path(folder)
        records = await rattler.solve(
            ["conda-forge"],
            [spec],
            gateway=rattler.Gateway(cache_dir=downloads / "index", client=client),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(
            records, prefix, cache_dir=downloads / "packages", client=client, show_progress=False
        )


def main() -> None:
    status = 0
    try:
        asyncio.run(install(Path(sys.argv[1]), *sys.argv[2:]))
    except Exception as error:  # rattler's errors share no base class
        print(" ".join(str(error).split()) or type(error).__name__, flush=True)
        status = 1
    # rattler's threads can crash an interpreter that is shutting down in the usual way.
    os._exit(status)


if __name__ == "__main__":
    main()
