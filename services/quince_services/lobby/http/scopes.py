"""What a token with scopes may do and see. A device's session is held to none of this."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from quince.errors import RefusedError
from quince.live.players import Player
from quince.pages import Page

SECRET_FIELDS = {"invitation": None, "calendar_url": ""}
"""With what stands in their place in a reply. Either would work after the token has ended."""


def require(me: Player, scopes: Sequence[str]) -> None:
    """Refuse a token that has scopes, and none of these. With no `scopes`, it needs a session."""
    if (own := me.scopes) and set(own).isdisjoint(scopes):
        if scopes:
            raise RefusedError.because("scope_needed", scope=scopes[0])
        raise RefusedError.because("session_needed")


def without_secrets(reply: Any) -> Any:
    if isinstance(reply, Page):
        return replace(reply, items=[without_secrets(each) for each in reply.items])
    if isinstance(reply, dict):
        return {name: SECRET_FIELDS.get(name, value) for name, value in reply.items()}
    return reply
