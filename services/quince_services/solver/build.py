"""The process that builds ahead. Its arguments are the languages whose indexes to build."""

import os
import sys

from quince import logs
from quince.errors import UnavailableError
from quince.live.core.connection import Store
from quince.settings import Settings
from quince_services.solver.builder import Builder

NICENESS = 5


def main(language_ids: list[str]) -> int:
    os.nice(NICENESS)
    settings = Settings.from_env()
    logs.configure("solver", settings.log_level)
    builder = Builder(Store.connect(settings.store_url()), settings.cache_dir)
    try:
        for language_id in language_ids:
            builder.build_here(language_id)
    except UnavailableError:
        return os.EX_TEMPFAIL
    return os.EX_OK


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
