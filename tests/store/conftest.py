import pytest


@pytest.fixture(params=["fake_store", "real_store"])
def store(request):
    """The store's tests run twice. They drive it through the API, as the services do."""
    return request.getfixturevalue(request.param)
