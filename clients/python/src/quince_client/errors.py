"""The one exception that a request raises."""

from collections.abc import Mapping
from typing import Any, Self

import httpx


class ApiError(Exception):
    """The server refused a request, or gave no answer. The message is in English."""

    def __init__(
        self, problem: Mapping[str, Any], status: int = 0, retry_after: float = 0.0
    ) -> None:
        super().__init__(problem, status, retry_after)
        self.code: str = problem.get("code", "unknown")
        """Branch on this. "offline" if no reply came, and "unknown" if one was not Quince's."""
        self.reason: str = problem.get("reason", self.code)
        """Narrower than the code, where the server says more."""
        self.detail: str = problem.get("detail", f"The server answered {status}.")
        self.values: dict[str, Any] = problem.get("values", {})
        """The figures and names that `detail` holds, for wording it in another language."""
        self.errors: dict[str, list[str]] = problem.get("errors", {})
        """What is wrong with each field of an invalid request."""
        self.status = status
        """0 if no reply came."""
        self.retry_after = retry_after
        """The seconds that the server asks you to wait."""

    @classmethod
    def from_reply(cls, reply: httpx.Response) -> Self:
        # A proxy in front of the server answers with a page of its own.
        is_problem = reply.headers.get("Content-Type", "").startswith("application/problem+json")
        problem = reply.json() if is_problem else {}
        if reply.has_redirect_location:
            problem = {"detail": f"The server has moved to {reply.headers['Location']}."}
        wait = reply.headers.get("Retry-After", "")
        return cls(problem, reply.status_code, int(wait) if wait.isdecimal() else 0)

    @property
    def transient(self) -> bool:
        """Whether the same request may work in a moment."""
        if self.status == 429:
            # The other reasons are caps, such as on one's channels, which waiting does not lift.
            return self.reason in (self.code, "too_many_streams")
        return self.status in (0, 408, 502, 503, 504)

    @property
    def outage(self) -> bool:
        """Whether the server is out of reach or out of order, and has not just refused this."""
        return self.transient and self.status != 429 and self.reason == self.code

    def __str__(self) -> str:
        return f"{self.detail} ({self.reason})"
