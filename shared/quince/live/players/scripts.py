"""The scripts in `lua/`."""

from dataclasses import dataclass

from quince.live.core.scripts import script


@dataclass(frozen=True)
class StoredPlayer:
    name: str
    language: str
    bot: bool
    username: str | None
    profile_hidden: bool
    managed: bool
    in_groups: bool
    admin: bool
    barred: bool
    invited: bool
    uninvited: bool


@dataclass(frozen=True)
class Retired:
    name: str | None
    """None if there was no such player."""


@script
def create_player(
    *, player: str, name: str, language: str, bot: bool, session: str, agent: str
) -> None: ...


@script
def charge_request(
    *, room: str, player: str, owner: str, bytes: int, request: str, step: str, leaves_key: bool
) -> None: ...


@script
def check_owner(*, owner: str) -> None: ...


@script
def record_owner(*, room: str, owner: str) -> None: ...


@script
def identify_player(
    *,
    player: str,
    session: str,
    address: str | None,
    player_rate: str | None,
    crowd_rate: str | None,
) -> StoredPlayer | None: ...


@script
def change_player(*, player: str, fields: str) -> None: ...


@script
def retire_player(*, player: str, if_unused: bool) -> Retired | None: ...


@script
def forget_player(*, player: str) -> None: ...


@script
def spend_rate(*, name: str, address: str, rate: str) -> None: ...


@script
def refund_rate(*, name: str, address: str, rate: str) -> None: ...


@script
def create_device_code(*, player: str, session: str, code: str, life_ms: int) -> int: ...


@script
def create_token(
    *, player: str, maker: str, session: str, name: str, most: int, request: str, fingerprint: str
) -> None: ...


@script
def use_device_code(
    *, player: str, code: str, session: str, agent: str, most_sessions: int
) -> StoredPlayer: ...


@script
def use_password(
    *, player: str, password_version: int, session: str, agent: str, most_sessions: int
) -> StoredPlayer: ...


@script
def replace_unused_session(*, player: str, session: str, agent: str) -> StoredPlayer | None: ...


@script
def copy_rating(*, player: str, language: str, rating: str) -> None: ...


@script
def copy_player(*, player: str, fields: str, version: int) -> None: ...


@script
def note_group(*, player: str) -> None: ...


@script
def copy_account(
    *, player: str, username: str, version: int, password_version: int, kept: str
) -> None: ...


@script
def end_session(*, player: str, session: str) -> None: ...
