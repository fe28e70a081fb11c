import pytest

from quince.actions.errors import InvalidError
from quince.actions.names import check_name


def test_a_rude_name_is_refused_only_where_the_server_is_family_safe(store):
    check_name(store, "Big Dick")
    check_name(store, "Dick Smith", family_safe=True)
    with pytest.raises(InvalidError) as refusal:
        check_name(store, "Big Dick", family_safe=True)
    assert refusal.value.reason == "name_offensive"
