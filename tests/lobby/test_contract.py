import jsonschema_rs
import pytest
import schemathesis

from quince_services.lobby import contract as writer
from quince_services.lobby.http.problems import PROBLEMS
from tests.support import contract
from tests.support.contract import CONTRACT, CONTRACT_FILE


def test_the_committed_contract_is_what_the_schemas_give():
    assert CONTRACT_FILE.read_text(encoding="utf-8") == writer.render(), "Run `make openapi`."


def test_the_contract_is_valid_openapi():
    assert schemathesis.openapi.from_dict(CONTRACT).validate() is None


def test_the_lobby_serves_the_committed_contract_and_its_browser(world):
    assert world.anyone.request("GET", "/openapi.yaml").body == CONTRACT_FILE.read_bytes()
    for path in ("/docs", "/docs/start.js", "/docs/swagger/swagger-ui-bundle.js"):
        assert world.anyone.request("GET", path).status == 200


def test_every_error_code_is_listed_on_a_route_unless_any_route_can_give_it():
    listed = {code for name in CONTRACT["components"]["responses"] for code in name.split("-or-")}
    assert PROBLEMS.keys() - listed == {"bad_request", "method_not_allowed", "internal"}


def test_the_contract_leaves_room_for_what_later_releases_add():
    schema = {"$ref": "#/components/schemas/Event", "components": CONTRACT["components"]}
    event = {"id": "1", "type": "fireworks", "time": "2027-01-15T12:00:00.000Z", "data": {}, "x": 1}
    assert jsonschema_rs.is_valid(schema, event)
    assert not jsonschema_rs.is_valid(schema, event | {"type": "round_started"})


@pytest.mark.parametrize("change", [{"bot": None}, {"extra": 1}, {"id": 7}])
def test_the_checker_catches_a_reply_that_drifts(change):
    player = {"id": "a", "name": "Ann", "bot": False, "language": "en"}
    contract.check_schema("Player", player)
    with pytest.raises(jsonschema_rs.ValidationError):
        contract.check_schema("Player", player | change)
