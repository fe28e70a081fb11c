"""Making and running channels."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from quince.actions import focus_words, waiting
from quince.actions.choices import changed_rules, chosen_language, written_boards
from quince.actions.errors import InvalidError
from quince.actions.names import check_name
from quince.actions.seats import mask_rude_names
from quince.lexicon.language import Language
from quince.reasons import Fault
from quince.rules.phases import Phase
from quince.rules.ruleset import PRESETS
from quince.store import channels, languages
from quince.store.channels import Channel, Setup, hosting, lifecycle
from quince.store.channels.hosting import Handover
from quince.store.core.connection import Store
from quince.store.core.errors import RefusedError
from quince.store.core.idempotency import IdempotencyKey
from quince.store.core.keys import channel_room
from quince.store.games.lifecycle import unrank_for
from quince.store.operations import capacity
from quince.store.players import Player, accounts
from quince.store.rounds.language import of_latest_round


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
    teams: list[str] = field(default_factory=list)
    focus_words: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class ChannelChanges:
    """None leaves each as it is."""

    name: str | None = None
    rules: Mapping[str, Any] = field(default_factory=dict)
    boards: list[list[str]] | None = None
    house_players: list[str] | None = None
    teams: list[str] | None = None
    focus_words: list[str] | None = None
    locked: bool | None = None
    host: str | None = None


def create_channel(
    store: Store, host: Player, wanted: NewChannel, key: IdempotencyKey, cap: int | None
) -> str:
    """Returns the id."""
    language = chosen_language(store, wanted.language, host.language)
    boards = written_boards(language, wanted.boards, "boards")
    rules = changed_rules(PRESETS[wanted.preset], wanted.rules, written=bool(boards), solo=False)
    setup = Setup(
        name=wanted.name,
        language=language.id,
        preset=wanted.preset,
        rules=rules,
        private=wanted.private,
        boards=boards,
        house_players=wanted.house_players,
        teams=wanted.teams,
        focus_words=wanted.focus_words,
    )
    setup = _checked(store, setup, None)
    capacity.require_room(store)
    unrank_for(store, host.id, boards, written=True)
    channel_id = channels.create(store, host, setup, key, cap)
    if rules.family_safe:
        mask_rude_names(store, channel_id)
    return channel_id


def change_channel(
    store: Store, channel_id: str, host: Player, changes: ChannelChanges, cap: int | None
) -> Channel:
    def edit(before: Setup) -> Setup:
        plain = ("name", "house_players", "teams", "focus_words")
        given = {name: value for name in plain if (value := getattr(changes, name)) is not None}
        setup = replace(before, **given)
        if changes.boards is not None:
            language = chosen_language(store, None, setup.language)
            setup = replace(setup, boards=written_boards(language, changes.boards, "boards"))
            unrank_for(store, host.id, setup.boards, written=True)
            if not setup.boards and setup.rules.size == 3:  # No dice have that size.
                setup = replace(setup, rules=replace(setup.rules, size=PRESETS[setup.preset].size))
        rules = changed_rules(setup.rules, changes.rules, written=bool(setup.boards), solo=False)
        return _checked(store, replace(setup, rules=rules), before)

    try:
        handover = Handover(changes.locked, changes.host, cap)
        hosting.change(store, channel_id, host.id, edit, handover)
    except RefusedError as refusal:
        if refusal.code != "invalid":
            raise
        raise InvalidError({"host": refusal.detail}) from None
    channel = channels.read(store, channel_id, host.id)
    if channel.rules.family_safe and (changes.host or "family_safe" in changes.rules):
        mask_rude_names(store, channel_id)
        channel = channels.read(store, channel_id, host.id)
    return channel


def _checked(store: Store, setup: Setup, before: Setup | None) -> Setup:
    """Where one choice depends on another. A name is not judged again unless something changed."""
    family_safe = setup.rules.family_safe
    is_stricter = before is None or family_safe > before.rules.family_safe
    if is_stricter or (before and before.name != setup.name):
        check_name(store, setup.name, family_safe)
    if is_stricter or (before and before.teams != setup.teams):
        for team in setup.teams:
            check_name(store, team, family_safe, field="teams")
    if setup.teams and setup.rules.table_size:
        raise InvalidError({"teams": Fault("teams_and_tables")})
    if setup.rules.rated and (setup.teams or setup.focus_words):
        raise InvalidError({"rules": {"rated": Fault("cannot_be_rated")}})
    if not setup.focus_words:
        return setup
    language = chosen_language(store, None, setup.language)
    words = focus_words.checked(language, setup.rules, setup.focus_words, bool(setup.boards))
    return replace(setup, focus_words=words)


def start_round(store: Store, channel_id: str, host: Player) -> Channel:
    hosting.start_now(store, channel_id, host.id)

    def started() -> Channel | None:
        channel = channels.read(store, channel_id, host.id)
        return None if channel.phase.is_between_rounds and not channel.remaining_ms else channel

    # Just after a change of rules, the new board may still be on its way.
    return waiting.until(started, 2) or channels.read(store, channel_id, host.id)


def stop_round(store: Store, channel_id: str, host: Player) -> Channel:
    hosting.stop_round(store, channel_id, host.id)

    def stopped() -> Channel | None:
        channel = channels.read(store, channel_id, host.id)
        return None if channel.phase is Phase.PLAYING and not channel.remaining_ms else channel

    return waiting.until(stopped, 2) or channels.read(store, channel_id, host.id)


def expire_channel(store: Store, channel_id: str) -> None:
    """One that nobody has used for a month closes, unless its host has an account."""
    host = lifecycle.host_of(store, channel_id)
    if host and accounts.usernames(store, [host]):
        lifecycle.keep(store, channel_id)
    else:
        channels.close(store, channel_id, if_unused=True)


def language_of(store: Store, channel_id: str) -> Language:
    """That of the round in hand, or else of the next."""
    channel = channels.read(store, channel_id)
    offered = languages.find(store, channel.language)
    dealt = of_latest_round(store, channel_room(channel_id))
    if language := (dealt or offered) if channel.round else (offered or dealt):
        return language
    raise RefusedError.because("no_such_language")
