"""Routes about the server itself."""

from importlib.metadata import version

from quince.store import health
from quince.store.errors import RefusedError
from quince_services.lobby.auth import Access
from quince_services.lobby.routing import Blueprint
from quince_services.lobby.schemas.catalogue import HealthSchema
from quince_services.lobby.state import store

api = Blueprint("Service", __name__, description="For operators and their machines.")

HEALTHY = {"status": "ok", "version": version("quince")}


@api.endpoint("GET /healthz", Access.PUBLIC, reply=HealthSchema)
def check_alive() -> dict[str, str]:
    """Is this lobby alive?"""
    return HEALTHY


@api.endpoint("GET /readyz", Access.PUBLIC, reply=HealthSchema, errors="unavailable")
def check_ready() -> dict[str, str]:
    """Can a game be played now?

    That takes Redis, a scheduler, a solver and a scorer.
    """
    if missing := health.missing(store()):
        raise RefusedError("unavailable", f"No {' or '.join(missing)} is running.")
    return HEALTHY
