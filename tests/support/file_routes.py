"""One route that takes a file and one that gives one."""

from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.files import CsvFile, Upload
from quince_services.lobby.http.quotas import Quota
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas import fields as f

api = Blueprint("Files", __name__, description="For tests.")


class WeightSchema(f.Reply):
    size = f.number("In bytes.")


@api.endpoint(
    "POST /weigh", Access.FREE, Quota.NONE, body=Upload("Any file.", 1024), reply=WeightSchema
)
def weigh(body):
    """Weigh a file"""
    return {"size": len(body)}


@api.endpoint("GET /table.csv", Access.FREE, reply=CsvFile)
def read_table():
    """Read a table"""
    return CsvFile.of("Größe.csv", [("player", "points"), ('Zoë, "Z"', -1), ("=1+1", None)])
