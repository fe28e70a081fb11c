"""A start with nothing cached."""

from quince.lexicon.shipped import shipped_languages
from quince_services.solver import index_files
from tests.support.api import Client
from tests.support.processes import CACHE_DIR, Stack


def test_only_the_languages_that_are_played_are_indexed(tmp_path):
    cache_dir = tmp_path / "cache"
    cache_dir.mkdir()
    (CACHE_DIR / "numba").mkdir(parents=True, exist_ok=True)
    # Compiling the search again would only make the test slow.
    (cache_dir / "numba").symlink_to(CACHE_DIR / "numba")

    with Stack(tmp_path, {"QUINCE_CACHE_DIR": str(cache_dir)}) as stack:
        ann = Client.of_url(stack.url).player("Ann")
        channel = ann.channel((), {"start_seconds": 0}, language="pl")
        ann.join(channel)
        ann.wait_for_event(channel, "round_started")
        assert len(ann.finish(ann.game(language="pl"))["solution"]) >= 30

    languages = shipped_languages().values()
    assert [each.id for each in languages if index_files.exists(cache_dir, each)] == ["en", "pl"]
    assert len(list(cache_dir.glob("indexes/*.lock"))) == 2, "No other build was begun."
