import pytest

from tests.support.admins import invitation, make_admin


@pytest.fixture
def admin(world):
    return make_admin(world, world.anyone.player("Head"))


@pytest.fixture
def stranger(world):
    """Someone with no token, at a lobby that is by invitation."""
    return world.lobby(access="invited")


@pytest.fixture
def teacher(world, stranger):
    return stranger.player("Teacher", invitation=invitation(world))
