"""Routes about the server itself."""

from importlib.metadata import version

from flask import Response

from quince.errors import RefusedError
from quince.live.operations import capacity, health
from quince_services.lobby import metrics
from quince_services.lobby.http.auth import Access
from quince_services.lobby.http.routing import Blueprint
from quince_services.lobby.schemas.catalogue import HealthSchema
from quince_services.lobby.state import lobby, store

api = Blueprint("Service", __name__, description="For operators and their machines.")

HEALTHY = {"status": "ok", "version": version("quince")}


@api.endpoint("GET /healthz", Access.FREE, reply=HealthSchema)
def check_alive() -> dict[str, str]:
    """Is this lobby alive?"""
    return HEALTHY


@api.endpoint("GET /readyz", Access.FREE, reply=HealthSchema, errors="unavailable")
def check_ready() -> dict[str, str]:
    """Can a game be played now?

    That takes Redis, a scheduler, a solver and a scorer.
    """
    if lobby().hub.closed:
        raise RefusedError("unavailable", "This lobby is stopping.")
    if capacity.read(store()).is_full:
        raise RefusedError.because("no_storage_left")
    if missing := health.missing(store()):
        raise RefusedError("unavailable", f"No {' or '.join(missing)} is running.")
    return HEALTHY


@api.endpoint(
    "GET /metrics",
    Access.FREE,
    status=200,
    doc={"responses": {200: {"content": {"text/plain": {"schema": {"type": "string"}}}}}},
)
def read_metrics() -> Response:
    """Read the metrics

    In the text format of Prometheus.
    """
    return Response(
        metrics.render(store()), content_type="text/plain; version=0.0.4; charset=utf-8"
    )
