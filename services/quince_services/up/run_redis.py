"""Become the private Redis: `python -m quince_services.up.run_redis CACHE FOLDER MAX_MEMORY`.

The program is looked for at each start, because the cache folder may have been emptied since the
last. Fetching it here leaves the supervisor free to tend the others, and to stop.
"""

import os
import sys
from functools import partial
from pathlib import Path

from quince_services.up.errors import UpError
from quince_services.up.private_redis import PrivateRedis


def main(cache_dir: str, folder: str, max_memory: str) -> None:
    try:
        say = partial(print, flush=True)
        redis = PrivateRedis.for_data(Path(folder), Path(cache_dir), say, max_memory)
    except UpError as error:
        sys.exit(str(error))
    os.execv(redis.program, redis.command)


if __name__ == "__main__":
    main(*sys.argv[1:])
