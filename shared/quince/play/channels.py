"""Making, running and reading channels."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from quince import waiting
from quince.errors import InvalidError, RefusedError
from quince.lexicon.language import Language
from quince.live import channels, languages
from quince.live.channels import Channel, Setup, hosting, seats
from quince.live.channels.events import Reading
from quince.live.channels.reading import boards_in_play
from quince.live.core.connection import Store
from quince.live.core.idempotency import IdempotencyKey
from quince.live.core.keys import channel_room
from quince.live.games.lifecycle import unrank_for
from quince.live.operations import capacity
from quince.live.players import Player
from quince.live.rounds.language import of_latest_round
from quince.live.rounds.taking import TakenWord
from quince.pacing import paced
from quince.people.audience import Audience
from quince.people.names import check_name
from quince.play import focus_words
from quince.play.choices import (
    changed_rules,
    check_future,
    chosen_language,
    refuse_copies,
    written_boards,
)
from quince.reasons import Fault
from quince.rules.phases import Phase
from quince.rules.ruleset import PRESETS
from quince.server import Server

TAKEN_FIELDS = ("word", "display", "player", "points", "path", "common", "rude")


def read(server: Server, channel_id: str, player: Player | None = None) -> Channel:
    channel = channels.read(server.store, channel_id, player.id if player else None)
    people = [seat.id for seat in channel.players] + ([channel.host] if channel.host else [])
    audience = Audience.of_channel(server, channel_id)
    names = audience.names(people)
    named = [replace(seat, name=names[seat.id]) for seat in channel.players]
    if channel.round and channel.round.taken:
        (taken,) = _as_shown(audience, [channel.round.taken])
        channel = replace(channel, round=replace(channel.round, taken=taken))
    return replace(channel, players=named, host_name=names.get(channel.host or ""))


def with_names(server: Server, channel_id: str, log: Reading) -> Reading:
    """The events under the names that their players, and the channel, have now."""
    naming = [each.data for each in log.events if "player" in each.data]
    taking = [each.data for each in log.events if each.type == "words_taken"]
    if not (naming or taking):
        return log
    audience = Audience.of_channel(server, channel_id)
    if taking:
        shown = _as_shown(audience, [data["words"] for data in taking])
        for data, words in zip(taking, shown, strict=True):
            data["words"] = words
    if naming:
        names = audience.names(data["player"]["id"] for data in naming if data["player"])
        for data in naming:
            if data["player"]:
                data["player"]["name"] = names[data["player"]["id"]]
            if "changes" in data:
                data["name"] = audience.channel_name
    return log


def _as_shown(audience: Audience, lists: list[list[TakenWord]]) -> list[list[TakenWord]]:
    """With their finders' names. A channel may have become family-safe since a word was taken."""
    names = audience.names(each["player"] for taken in lists for each in taken)
    return [
        [
            {field: each[field] for field in TAKEN_FIELDS} | {"name": names[each["player"]]}
            for each in paced(taken)
            if not (each["rude"] and audience.family_safe)
        ]
        for taken in lists
    ]


def create_channel(
    server: Server, host: Player, wanted: Mapping[str, Any], key: IdempotencyKey, cap: int | None
) -> str:
    """`wanted` has some of `Setup`'s fields, and of the rules those that differ from the preset."""
    store, preset = server.store, wanted.get("preset", "quince")
    language = chosen_language(store, wanted.get("language"), host.language)
    plain = Setup(wanted["name"], language.id, preset, PRESETS[preset])
    setup = _checked(server, _changed(store, plain, {**wanted, "language": language.id}), None)
    capacity.require_room(store)
    guard_boards_in_play(store, host, setup.boards)
    return channels.create(store, host, setup, key, cap)


def change_channel(
    server: Server, channel_id: str, host: Player, changes: dict[str, Any], cap: int | None
) -> Channel:
    """`changes` is as for a new channel, and may name a new `host`."""
    store, new_host = server.store, changes.pop("host", None)

    def edit(before: Setup) -> Setup:
        if changes.get("boards") == [] and before.rules.size == 3:  # No dice have that size.
            changes["rules"] = {"size": PRESETS[before.preset].size, **changes.get("rules", {})}
        setup = _checked(server, _changed(store, before, changes), before)
        guard_boards_in_play(store, host, setup.boards if "boards" in changes else [])
        return setup

    with _blaming("host"):
        hosting.change(store, channel_id, host.id, edit, new_host, cap)
    return read(server, channel_id, host)


def change_seat(
    server: Server,
    channel_id: str,
    asker: Player,
    target: str,
    team: str | None = None,
    name: str | None = None,
) -> None:
    audience = Audience.of_channel(server, channel_id)
    check_name(server, name, audience.family_safe, public=audience.public)
    with _blaming("team"):
        seats.change(server.store, channel_id, asker.id, target, team, name)


def start_round(server: Server, channel_id: str, host: Player) -> Channel:
    hosting.start_now(server.store, channel_id, host.id)
    # Just after a change of rules, the new board may still be on its way.
    return _once_past(server, channel_id, host, lambda phase: phase.is_between_rounds)


def stop_round(server: Server, channel_id: str, host: Player) -> Channel:
    hosting.stop_round(server.store, channel_id, host.id)
    return _once_past(server, channel_id, host, lambda phase: phase is Phase.PLAYING)


def finish_match(server: Server, channel_id: str, host: Player) -> Channel:
    hosting.finish(server.store, channel_id, host.id)
    return _once_past(server, channel_id, host, lambda it: it in (Phase.PLAYING, Phase.SCORING))


def language_of(store: Store, channel_id: str) -> Language:
    """That of the current round, or else of the next."""
    channel = channels.read(store, channel_id)
    offered = languages.find(store, channel.language)
    dealt = of_latest_round(store, channel_room(channel_id))
    if language := (dealt or offered) if channel.round else (offered or dealt):
        return language
    raise RefusedError.because("no_such_language")


def guard_boards_in_play(store: Store, host: Player, written: list[list[str]]) -> None:
    """Only dealt boards are kept out, since a teacher may give two classes the same written one."""
    if written:
        refuse_copies(written, boards_in_play(store, host.id, only_dealt=True), "boards")
        unrank_for(store, host.id, written)


def _changed(store: Store, before: Setup, changes: Mapping[str, Any]) -> Setup:
    setup = replace(before, **{**changes, "rules": before.rules})
    if setup.starts_at is not None and setup.starts_at != before.starts_at:
        check_future(store, setup.starts_at, "starts_at")
    if "boards" in changes:
        language = chosen_language(store, None, setup.language)
        setup = replace(setup, boards=written_boards(language, setup.boards, "boards"))
    rules = changes.get("rules", {})
    return replace(
        setup, rules=changed_rules(setup.rules, rules, written=bool(setup.boards), solo=False)
    )


def _checked(server: Server, setup: Setup, before: Setup | None) -> Setup:
    """Where one choice depends on another. A name is not judged again unless something changed."""
    family_safe = setup.rules.family_safe
    is_stricter = before is None or family_safe > before.rules.family_safe
    if is_stricter or (before and before.name != setup.name):
        check_name(server, setup.name, family_safe, public=not setup.private)
    if is_stricter or (before and before.teams != setup.teams):
        for team in setup.teams:
            check_name(server, team, family_safe, public=not setup.private, field="teams")
    if setup.teams and setup.rules.table_size:
        raise InvalidError({"teams": Fault("teams_and_tables")})
    if setup.rules.rated and (setup.teams or setup.focus_words):
        raise InvalidError({"rules": {"rated": Fault("cannot_be_rated")}})
    if not setup.focus_words:
        return setup
    language = chosen_language(server.store, None, setup.language)
    words = focus_words.checked(language, setup.rules, setup.focus_words, bool(setup.boards))
    return replace(setup, focus_words=words)


def _once_past(
    server: Server, channel_id: str, host: Player, is_ending: Callable[[Phase], bool]
) -> Channel:
    """The channel, after a short wait for the phase whose time the host has just ended."""

    def moved_on() -> bool | None:
        channel = channels.read(server.store, channel_id)
        return None if is_ending(channel.phase) and not channel.remaining_ms else True

    waiting.until(moved_on, 2)
    return read(server, channel_id, host)


@contextmanager
def _blaming(field: str) -> Iterator[None]:
    """A script does not know the name of the request's field that it finds invalid."""
    try:
        yield
    except RefusedError as refusal:
        if refusal.code != "invalid":
            raise
        raise InvalidError({field: refusal.detail}) from None
