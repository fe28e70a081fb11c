"""The scripts in `lua/`."""

from dataclasses import dataclass

from quince.store.core.scripts import script


@dataclass(frozen=True)
class StoredPlayer:
    name: str
    language: str
    bot: bool


@script
def create_player(*, player: str, name: str, language: str, bot: bool, token_hash: str) -> None: ...


@script
def identify_player(
    *,
    player: str,
    token_hash: str,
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
