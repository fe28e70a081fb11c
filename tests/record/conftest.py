import pytest

from tests.support.world import World


@pytest.fixture
def world(store, new_database):
    world = World(store, database_url=new_database())
    yield world
    world.close()
