"""Times a first start, then the first game in each language: `python -m benchmarks.first_game`."""

import tempfile
from pathlib import Path
from time import perf_counter

from benchmarks.sizes import full_or_tiny
from quince.lexicon.shipped import shipped_languages
from tests.support.api import Client
from tests.support.processes import CACHE_DIR, Stack


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        cache_dir, started = full_or_tiny(Path(folder, "cache"), CACHE_DIR), perf_counter()
        with Stack(Path(folder), {"QUINCE_CACHE_DIR": str(cache_dir)}) as stack:
            start = perf_counter() - started
            built = len(list(cache_dir.glob("indexes/*.index")))
            print(f"Ready in {start:.1f} s, with {built} index built.")
            print("| Language | Status | First game | Of a start |\n| --- | --- | --- | --- |")
            player = Client.of_url(stack.url).player("Ann")
            for language in full_or_tiny([*shipped_languages()], ["en"]):
                started = perf_counter()
                status = player.request("POST", "/v1/games", {"language": language}).status
                took = perf_counter() - started
                print(f"| `{language}` | {status} | {took:.1f} s | {took / start:.2f}× |")


if __name__ == "__main__":
    main()
