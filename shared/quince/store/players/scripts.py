"""The scripts in `lua/`."""

from dataclasses import dataclass

from quince.store.core.scripts import script


@dataclass(frozen=True)
class StoredPlayer:
    name: str
    language: str
    bot: bool
    username: str | None


@script
def create_player(
    *, player: str, name: str, language: str, bot: bool, session: str, payer: str
) -> None: ...


@script
def claim_request(
    *, room: str, player: str, payer: str, bytes: int, frees: bool, makes: bool
) -> None: ...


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
def change_player(*, player: str, name: str, language: str) -> None: ...


@script
def retire_player(*, player: str, if_unused: bool) -> bool | None: ...


@script
def forget_player(*, player: str) -> None: ...


@script
def spend_rate(*, name: str, address: str, rate: str) -> None: ...


@script
def refund_rate(*, name: str, address: str, rate: str) -> None: ...


@script
def read_sessions(*, player: str) -> dict[str, str]: ...


@script
def end_session(*, player: str, session: str) -> None: ...


@script
def create_device_code(*, player: str, session: str, code: str, life_ms: int) -> int: ...


@script
def use_device_code(
    *, player: str, code: str, session: str, most_sessions: int
) -> StoredPlayer: ...


@script
def use_password(
    *, player: str, password_hash: str, session: str, most_sessions: int
) -> StoredPlayer: ...


@script
def use_recovery_code(
    *,
    player: str,
    used_hash: str,
    password_hash: str,
    recovery_hash: str,
    session: str,
    most_sessions: int,
) -> StoredPlayer: ...


@script
def save_account(
    *,
    player: str,
    session: str,
    username: str,
    spellings: str,
    checked_hash: str | None,
    password_hash: str,
    recovery_hash: str,
    end_others: bool,
) -> None: ...


@script
def read_username(*, player: str) -> str | None: ...


@script
def read_rating(*, player: str, language: str) -> str | None: ...


@script
def copy_rating(*, player: str, language: str, rating: str) -> None: ...
