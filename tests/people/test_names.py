import pytest

from quince.errors import InvalidError
from quince.people.names import check_name


def test_a_rude_name_for_private_use_is_refused_only_where_it_must_be_family_safe(world):
    check_name(world.server, "Big Dick")
    check_name(world.server, "Dick Smith", family_safe=True)
    with pytest.raises(InvalidError) as refusal:
        check_name(world.server, "Big Dick", family_safe=True)
    assert refusal.value.reason == "name_offensive"
