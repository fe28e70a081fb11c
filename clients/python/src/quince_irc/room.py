"""The chat's channel on the Quince server, and a player there for each chat user."""

import logging
from collections.abc import Callable, Sequence
from typing import Any, Self, TypeVar, cast

from quince_client import ApiError, Client, every, inputs, models
from quince_irc.chat import User
from quince_irc.state import Identity, State

log = logging.getLogger("quince_irc")
T = TypeVar("T")

NAME = "Chat"
"""Of the host and the channel. The chat's own name might be refused."""
CHAT_RULES: inputs.RuleChanges = {
    "rounds": 5,
    "round_seconds": 120,
    "review_seconds": 20,
    "start_seconds": 5,
    "max_players": 200,
    # The bridge repeats words and names, and a chat holds it to what it says.
    "family_safe": True,
}


class Room:
    """A private channel whose host is the bridge. The host has no seat, and so no standing."""

    def __init__(self, host: Client, channel_id: str, state: State) -> None:
        self.host, self.channel_id, self._state = host, channel_id, state
        self.language = host.read_channel_language(channel_id)
        self.on_renamed: Callable[[str], None] = lambda name: None
        """Hears the name that a user was given because their nick was refused."""

    @classmethod
    def open(
        cls,
        server: Client,
        state: State,
        language: str,
        rules: dict[str, Any],
        invitation: str | None,
    ) -> Self:
        """The channel of the last run if the server still has it, or else a new one."""
        host = server.with_token(state.get("host"))
        if not (host.token and _unless_gone(host.read_me)):
            player = server.create_player(name=NAME, bot=True, invitation=invitation or "")
            state.set("host", player.token)
            host = server.with_token(player.token)

        # All of them, so that a rule which was given last time and is not now goes back.
        [race] = (each for each in every(host.list_presets) if each.id == "race")
        wanted = cast(inputs.RuleChanges, race.rules.model_dump() | CHAT_RULES | rules)
        known = state.get(f"channel:{language}")
        channel = _unless_gone(lambda: host.read_channel(known)) if known else None
        if not (channel and channel.hosting):
            if known:
                log.warning("The server has lost this chat's channel. Standings start afresh.")
            # The server may have come to need invitations since the host was made.
            if invitation and _is_invited_only(host) and not host.read_me().invited:
                host.accept_invitation(invitation=invitation)
            channel = host.create_channel(
                name=NAME, language=language, preset="race", private=True, rules=wanted
            )
            state.set(f"channel:{language}", channel.id)
        elif channel.rules.model_dump() != wanted:
            host.change_channel(channel.id, rules=wanted)
        return cls(host, channel.id, state)

    def read(self) -> models.Channel:
        return self.host.read_channel(self.channel_id)

    def start(self, user: User) -> None:
        """Seat a user, which starts an idle channel's countdown, or begin the next match."""
        self._as(user, self._sit)
        if self.read().phase in ("finished", "waiting"):
            self.host.start_round(self.channel_id)

    def enter(self, user: User, number: int, words: Sequence[str]) -> list[models.Verdict]:
        def send(player: Client) -> list[models.Verdict]:
            return player.enter_words(self.channel_id, number, words=list(words)).verdicts

        def send_seated(player: Client) -> list[models.Verdict]:
            try:
                return send(player)
            except ApiError as error:
                if error.reason not in ("not_joined", "not_invited"):
                    raise
            self._sit(player)
            return send(player)

        return self._as(user, send_seated)

    def _as(self, user: User, act: Callable[[Client], T]) -> T:
        if known := self._state.player(user.key):
            try:
                return act(self.host.with_token(known.token))
            except ApiError as error:
                # Their player has been deleted.
                if error.code != "unauthorized":
                    raise
        player = self.host.with_token(self._new_player(user).token)
        self._sit(player)
        return act(player)

    def _new_player(self, user: User) -> Identity:
        details: inputs.NewPlayer = {
            "name": user.nick[:32],
            "language": self.language.id,
            "invitation": self._code() if _is_invited_only(self.host) else "",
        }
        nobody = self.host.with_token(None)
        try:
            player = nobody.create_player(**details)
        except ApiError as error:
            if "name" not in error.errors:
                raise
            details["name"] = f"Guest {self._state.next_number('guests')}"
            player = nobody.create_player(**details)
            self.on_renamed(player.name)
        identity = Identity(player.id, player.token)
        # Before their first word, which would otherwise belong to a player whom nobody can be.
        self._state.save_player(user.key, identity)
        return identity

    def _sit(self, player: Client) -> None:
        try:
            player.join_channel(self.channel_id)
        except ApiError as error:
            if error.reason == "not_invited":
                player.read_code(self._code())
            elif error.code != "channel_full" or not self._free_a_seat():
                raise
            player.join_channel(self.channel_id)

    def _free_a_seat(self) -> bool:
        """Unseat a chat user who has no word in the round under way. They keep their points."""
        channel = self.read()
        for seat in channel.players:
            is_playing = channel.phase == "playing" and seat.word_count
            if not is_playing and (token := self._state.token_of(seat.id)):
                self.host.with_token(token).leave_channel(self.channel_id)
                return True
        return False

    def _code(self) -> str:
        return self.host.create_code(self.channel_id).code


def _is_invited_only(server: Client) -> bool:
    return server.read_server().access == "invited"


def _unless_gone(read: Callable[[], T]) -> T | None:
    try:
        return read()
    except ApiError as error:
        if error.code in ("unauthorized", "not_found"):
            return None
        raise
