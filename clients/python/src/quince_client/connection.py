"""Sending a request, and sending it again until the answer will not change."""

import copy
import logging
import re
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar
from urllib.parse import quote

import httpx
import pydantic
import tenacity
from pydantic_core import to_jsonable_python

from quince_client.base import Model
from quince_client.errors import ApiError

log = logging.getLogger("quince_client")
M = TypeVar("M", bound=Model)

ADDRESS = re.compile(r"https?://([^\s/#@]+@)?([\w.-]+|\[[\w:.]+\])(:\d+)?($|[/#])")
LIMITS = httpx.Limits(max_connections=None, max_keepalive_connections=20)
"""Each long poll holds a connection, so with a cap they would shut out every other request."""
TIMEOUT_SECONDS = 15
BACKOFF = tenacity.wait_exponential(0.125, max=1.5) + tenacity.wait_random(0, 0.5)
UNSAFE_TO_REPEAT = {"create_player", "sign_in", "start_round", "stop_round"}
"""The server would do these twice. A repeat for a code or a card only makes up for the lost one."""


def new_key() -> str:
    return uuid.uuid4().hex


@dataclass(frozen=True)
class Request:
    operation: str
    method: str
    route: str
    path: Mapping[str, object] = field(default_factory=dict)
    query: Mapping[str, Any] = field(default_factory=dict)
    body: Mapping[str, object] | bytes | None = None
    idempotency_key: str | None = None

    @property
    def address(self) -> str:
        for name, value in self.path.items():
            # Each of these would name another route: a player called ".." is the whole channel.
            if str(value) in ("", ".", "..") or "/" in str(value):
                raise ValueError(f"{value!r} cannot be a {name}.")
        return self.route.format_map({name: quote(str(each)) for name, each in self.path.items()})

    def may_repeat(self, error: BaseException) -> bool:
        if not (isinstance(error, ApiError) and error.transient):
            return False
        never_sent = isinstance(error.__cause__, httpx.ConnectError | httpx.ConnectTimeout)
        return self.operation not in UNSAFE_TO_REPEAT or never_sent or error.status == 429


class Connection:
    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        retry_seconds: float = 60,
        http: httpx.Client | None = None,
    ) -> None:
        """`url` is the server's address, with its path if it has one.

        A request is sent again for up to `retry_seconds`, through outages and rate limits.
        Give your own `http` for a proxy or a private certificate authority.
        """
        if not ADDRESS.match(url):
            raise ValueError(f"Write the server as http://HOST:PORT or https://HOST, not {url!r}.")
        self.url = url.partition("#")[0].rstrip("/")
        self.token = token
        self.retry_seconds = retry_seconds
        self._http = http or httpx.Client(limits=LIMITS)

    def with_token(self, token: str | None) -> Self:
        """A client for another player, which shares this one's connections."""
        other = copy.copy(self)
        other.token = token
        return other

    def retrying_for(self, seconds: float) -> Self:
        """The same player's client with another `retry_seconds`. With 0 it tries once."""
        other = copy.copy(self)
        other.retry_seconds = seconds
        return other

    def close(self) -> None:
        """Close the connections, for every client that shares them."""
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _read(self, request: Request, model: type[M]) -> M:
        reply = self._send(request)
        try:
            return model.model_validate_json(reply.content)
        except pydantic.ValidationError as error:
            detail = f"The reply of {self.url} is not Quince's, or is an older release's."
            raise ApiError({"detail": detail}, reply.status_code) from error

    def _send(self, request: Request) -> httpx.Response:
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception(request.may_repeat),
            wait=lambda state: max(_error_of(state).retry_after, BACKOFF(state)),
            stop=tenacity.stop_before_delay(self.retry_seconds),
            before_sleep=_log_first_failure,
            reraise=True,
        )
        return retrying(self._send_once, request)

    def _send_once(self, request: Request) -> httpx.Response:
        file = request.body if isinstance(request.body, bytes) else None
        headers = {
            "Authorization": self.token and f"Bearer {self.token.strip()}",
            "Idempotency-Key": request.idempotency_key,
            "Content-Type": None if file is None else "application/octet-stream",
        }
        query = {name: value for name, value in request.query.items() if value is not None}
        try:
            reply = self._http.request(
                request.method,
                self.url + request.address,
                params=to_jsonable_python(query),
                headers={name: value for name, value in headers.items() if value},
                content=file,
                json=to_jsonable_python(request.body) if file is None else None,
                timeout=TIMEOUT_SECONDS + query.get("wait", 0),
            )
        except httpx.LocalProtocolError:
            # Its message would show the token.
            raise ValueError("The token or the key holds a character that no header can.") from None
        except httpx.RequestError as error:
            detail = f"No reply came from {self.url}: {str(error).rstrip('.')}."
            raise ApiError({"code": "offline", "detail": detail}) from error
        if not reply.is_success:
            raise ApiError.from_reply(reply)
        return reply


def _error_of(state: tenacity.RetryCallState) -> ApiError:
    error = state.outcome and state.outcome.exception()
    assert isinstance(error, ApiError)
    return error


def _log_first_failure(state: tenacity.RetryCallState) -> None:
    if state.attempt_number == 1:
        log.warning("%s Trying again.", _error_of(state).detail)
