import pytest
import redis

from quince_services.up.redis_program import find_redis
from tests.support.processes import RedisServer, redis_program


@pytest.mark.parametrize("name", ["redis-server", "valkey-server"])
def test_a_server_on_the_path_is_used_and_nothing_is_fetched(name, tmp_path, monkeypatch):
    (tmp_path / name).symlink_to(redis_program())
    monkeypatch.setenv("PATH", str(tmp_path))
    assert find_redis(tmp_path / "cache", pytest.fail) == tmp_path / name
    assert not (tmp_path / "cache").exists()


def test_redis_is_fetched_again_only_if_the_last_fetch_was_cut_short(tmp_path, monkeypatch):
    def fetch(prefix, _needed):
        (prefix / "bin").mkdir(parents=True, exist_ok=True)
        (prefix / "bin" / "redis-server").touch()
        if len(said) == 1:
            raise KeyboardInterrupt

    said = []
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("quince_services.up.redis_program._fetch", fetch)
    with pytest.raises(KeyboardInterrupt):
        find_redis(tmp_path, said.append)
    assert find_redis(tmp_path, said.append) == find_redis(tmp_path, said.append)
    assert len(said) == 2
    assert "conda-forge" in said[0]


@pytest.mark.parametrize("name", ['"a" b?#%20é', "long" * 40], ids=["odd", "long"])
def test_any_folder_keeps_its_data_and_its_address_through_a_kill(name, tmp_path):
    with RedisServer(tmp_path / name) as first, redis.Redis.from_url(first.url) as client:
        client.set("word", "quince")
    with RedisServer(tmp_path / name), redis.Redis.from_url(first.url) as client:
        assert client.get("word") == b"quince"
