"""Making and running channels."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from quince.actions import waiting
from quince.actions.choices import changed_rules, chosen_language, written_boards
from quince.actions.errors import InvalidError
from quince.actions.names import check_name
from quince.rules.ruleset import PRESETS
from quince.store import channels
from quince.store.channels import Channel, Setup, hosting, votes
from quince.store.channels.hosting import Handover
from quince.store.core.connection import Store
from quince.store.core.errors import RefusedError
from quince.store.core.idempotency import IdempotencyKey
from quince.store.operations import capacity
from quince.store.players import Player


@dataclass(frozen=True)
class NewChannel:
    name: str
    language: str | None = None
    preset: str = "quince"
    rules: Mapping[str, Any] = field(default_factory=dict)
    """Only those that differ from the preset."""
    private: bool = False
    boards: list[list[str]] = field(default_factory=list)
    house_players: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class ChannelChanges:
    """None leaves each as it is."""

    name: str | None = None
    rules: Mapping[str, Any] = field(default_factory=dict)
    boards: list[list[str]] | None = None
    house_players: list[str] | None = None
    locked: bool | None = None
    host: str | None = None


def create_channel(
    store: Store, host: Player, wanted: NewChannel, key: IdempotencyKey, cap: int | None
) -> str:
    """Returns the id."""
    check_name(store, wanted.name)
    language = chosen_language(store, wanted.language, host.language)
    boards = written_boards(language, wanted.boards, "boards")
    rules = changed_rules(PRESETS[wanted.preset], wanted.rules, written=bool(boards), solo=False)
    setup = Setup(
        wanted.name, language.id, wanted.preset, rules, wanted.private, boards, wanted.house_players
    )
    capacity.require_room(store)
    return channels.create(store, host.id, setup, key, cap)


def change_channel(store: Store, channel_id: str, host: Player, changes: ChannelChanges) -> None:
    check_name(store, changes.name)

    def edit(setup: Setup) -> Setup:
        if changes.boards is not None:
            language = chosen_language(store, None, setup.language)
            setup = replace(setup, boards=written_boards(language, changes.boards, "boards"))
        if changes.house_players is not None:
            setup = replace(setup, house_players=changes.house_players)
        rules = changed_rules(setup.rules, changes.rules, written=bool(setup.boards), solo=False)
        return replace(setup, name=changes.name or setup.name, rules=rules)

    try:
        hosting.change(store, channel_id, host.id, edit, Handover(changes.locked, changes.host))
    except RefusedError as refusal:
        if refusal.code != "no_such_host":
            raise
        raise InvalidError({"host": "There is no such player, or they were removed."}) from None


def start_round(store: Store, channel_id: str, host: Player) -> Channel:
    hosting.start_now(store, channel_id, host.id)

    def started() -> Channel | None:
        channel = channels.read(store, channel_id, host.id)
        return None if channel.phase.is_between_rounds and not channel.remaining_ms else channel

    # Just after a change of rules, the new board may still be on its way.
    return waiting.until(started, 2) or channels.read(store, channel_id, host.id)


def vote(
    store: Store, channel_id: str, number: int, voter: Player, word: str, accept: bool
) -> None:
    """Returns once the results hold the vote."""
    receipt = votes.cast(store, channel_id, number, voter.id, word, accept)
    if not waiting.until(
        lambda: votes.is_counted(store, channel_id, receipt) or None, waiting.WORKER_SECONDS
    ):
        raise RefusedError("unavailable", "Your vote is kept, but no scorer has counted it yet.")
