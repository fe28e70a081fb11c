"""What a chat shows for an invitation. Each asks the API's own view, and so tells no more."""

from dataclasses import dataclass

from quince.live.channels import readers
from quince.people.names import family_name
from quince_services.lobby.client import bundle
from quince_services.lobby.state import server, store
from quince_services.lobby.views.challenges import read_challenge
from quince_services.lobby.views.channels import read_channel
from quince_services.lobby.views.codes import read_code


@dataclass(frozen=True)
class Preview:
    language: str
    title: str
    description: str


def of_channel(channel_id: str) -> Preview:
    readers.admit(store(), channel_id, None)
    channel = read_channel(None, channel_id)
    # The name may be older than the server's setting.
    if server().family_safe and family_name(channel.id, channel.name) != channel.name:
        return of_nothing()
    return _worded(channel.language, "shell.pageTitle", "shell.tagline", page=channel.name)


def of_code(code: str) -> Preview:
    return of_channel(read_code(None, code)["channel"])


def of_challenge(challenge_id: str) -> Preview:
    challenge = read_challenge(challenge_id)
    name = challenge.player.name or ""
    return _worded(challenge.language, "solo.challengesYou", "solo.sameBoard", name=name)


def of_nothing() -> Preview:
    return _worded("en", "shell.quince", "shell.tagline")


def _worded(language: str, title: str, description: str, **values: str) -> Preview:
    """In the language of the game's words, as a chat does not say what its readers speak."""
    messages = bundle.messages()
    known = language if language in messages else "en"
    return Preview(known, messages[known][title].format(**values), messages[known][description])
