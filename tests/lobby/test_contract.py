import jsonschema_rs
import pytest
import schemathesis

from quince_services.lobby import contract as writer
from quince_services.lobby.http.problems import PROBLEMS
from quince_services.lobby.schemas.events import EVENTS
from tests.support import contract
from tests.support.contract import CONTRACT, CONTRACT_FILE


def test_the_committed_contract_is_what_the_schemas_give():
    assert CONTRACT_FILE.read_text(encoding="utf-8") == writer.render(), "Run `make openapi`."


@pytest.mark.slow
def test_the_contract_is_valid_openapi():
    assert schemathesis.openapi.from_dict(CONTRACT).validate() is None


def test_the_lobby_serves_the_committed_contract_and_its_browser(world):
    assert world.anyone.request("GET", "/openapi.yaml").body == CONTRACT_FILE.read_bytes()
    for path in ("/docs", "/docs/start.js", "/docs/swagger/swagger-ui-bundle.js"):
        assert world.anyone.request("GET", path).status == 200


def test_every_error_code_is_listed_on_a_route_unless_any_route_can_give_it():
    listed = {code for name in CONTRACT["components"]["responses"] for code in name.split("-or-")}
    unlisted = {"method_not_allowed", "range_not_satisfiable", "internal"}
    assert PROBLEMS.keys() - listed == unlisted


def test_the_contract_leaves_room_for_what_later_releases_add():
    schema = {"$ref": "#/components/schemas/Event", "components": CONTRACT["components"]}
    event = {"id": "1", "type": "fireworks", "time": "2027-01-15T12:00:00.000Z", "data": {}, "x": 1}
    assert jsonschema_rs.is_valid(schema, event)
    assert not jsonschema_rs.is_valid(schema, event | {"type": "round_started"})


def test_every_type_of_event_has_a_schema_of_its_own():
    schemas = CONTRACT["components"]["schemas"]
    *known, unknown = (schemas[one["$ref"].rpartition("/")[2]] for one in schemas["Event"]["oneOf"])
    assert [schema["properties"]["type"]["const"] for schema in known] == list(EVENTS)
    assert unknown["properties"]["type"]["not"] == {"enum": list(EVENTS)}


@pytest.mark.parametrize("change", [{"type": "fireworks"}, {"data": {}}, {"extra": 1}])
def test_the_checker_catches_an_event_that_drifts(change):
    time = "2027-01-15T12:00:00.000Z"
    event = {"id": "1", "type": "round_ended", "time": time, "data": {"number": 1}}
    contract.check_schema("Event", event)
    with pytest.raises(jsonschema_rs.ValidationError):
        contract.check_schema("Event", event | change)


def test_no_field_has_a_default_that_a_generator_would_read_as_required():
    schemas = CONTRACT["components"]["schemas"]
    fields = [field for each in schemas.values() for field in each.get("properties", {}).values()]
    assert [field for field in fields if "default" in field] == []
    bot = schemas["NewPlayer"]["properties"]["bot"]
    assert bot["x-default"] is False
    assert bot["description"].endswith("If left out, `false`.")


@pytest.mark.parametrize("change", [{"bot": None}, {"extra": 1}, {"id": 7}])
def test_the_checker_catches_a_reply_that_drifts(change):
    player = {"id": "a", "name": "Ann", "bot": False, "language": "en", "username": None}
    player |= {"profile_hidden": False, "managed": False, "in_groups": False}
    player |= {"admin": False, "barred": False, "invited": False}
    contract.check_schema("Player", player)
    with pytest.raises(jsonschema_rs.ValidationError):
        contract.check_schema("Player", player | change)
