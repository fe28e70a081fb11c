import pytest


@pytest.fixture(params=["fake_store", "real_store"])
def store(request):
    """These always run on fakeredis too, so that `make check` is known to work."""
    return request.getfixturevalue(request.param)
