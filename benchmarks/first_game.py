"""Times a first start, then the first game in each language: `python -m benchmarks.first_game`."""

import tempfile
from pathlib import Path
from time import perf_counter

from quince.lexicon.shipped import shipped_languages
from tests.support.api import Client
from tests.support.processes import Stack


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        cache_dir, started = Path(folder, "cache"), perf_counter()
        with Stack(Path(folder), {"QUINCE_CACHE_DIR": str(cache_dir)}) as stack:
            start = perf_counter() - started
            built = len(list(cache_dir.glob("indexes/*.index")))
            print(f"Ready in {start:.1f} s, with {built} index built.")
            print("| Language | Status | First game | Of a start |\n| --- | --- | --- | --- |")
            player = Client.of_url(stack.url).player("Ann")
            for language in shipped_languages():
                started = perf_counter()
                status = player.request("POST", "/v1/games", {"language": language}).status
                took = perf_counter() - started
                print(f"| `{language}` | {status} | {took:.1f} s | {took / start:.2f}× |")


if __name__ == "__main__":
    main()
