"""With `TINY_BENCHMARKS=1`, a benchmark does just enough to show that it still runs."""

import os
from typing import TypeVar

Size = TypeVar("Size")

TINY = bool(os.environ.get("TINY_BENCHMARKS"))


def full_or_tiny(full: Size, tiny: Size) -> Size:
    return tiny if TINY else full
