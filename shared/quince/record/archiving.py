"""Carrying out the outbox's entries. The archivist does all, and a lobby those that it must read.

Each commits to SQL first, and only then has Redis drop its copy. A second try finds its rows and
changes nothing, so any number of processes may do this at once, and be killed at any line.
"""

from collections.abc import Callable

from sqlalchemy import Connection

from quince.db.tables import mark_gone
from quince.live import languages
from quince.live.channels import history, standings
from quince.live.core.connection import confirming_reads
from quince.live.core.keys import game_room, key, room_id
from quince.live.games import reading
from quince.live.operations import outbox
from quince.live.operations.outbox import Entry, Kind
from quince.live.players import copies
from quince.live.players import ratings as live_ratings
from quince.live.rounds.results import unpack
from quince.people import rows
from quince.record import challenges, games, high_scores, matches, puzzles, ratings, results
from quince.record.results import FinalResult
from quince.rules.results import RoundSummary
from quince.server import Server


@confirming_reads()  # A failover cannot undo a commit to SQL.
def carry_out(server: Server, entry: Entry) -> None:
    _TASKS[entry.kind](server, entry)


def catch_up(server: Server, player: str) -> None:
    """Bring a player and their finished games to SQL now, so that they read their own writes."""
    ids = reading.ids_of(server.store, player)
    theirs = [Entry(Kind.PLAYER, player), Entry(Kind.DELETED, player)]
    for entry in outbox.waiting(
        server.store, theirs + [Entry(Kind.GAME, game_room(it)) for it in ids]
    ):
        carry_out(server, entry)


def _saving_players(server: Server, ids: list[str]) -> Callable[[Connection], set[str]]:
    """What a result's transaction does first. It gives the players who are still there."""
    found, rated = copies.read(server.store, ids), live_ratings.read(server.store, ids)

    def save(db: Connection) -> set[str]:
        ratings.save(db, rated, alive := rows.save(db, found))
        return alive

    return save


def _player(server: Server, entry: Entry) -> None:
    # Read first, so that what is written is no older.
    version = server.store.call("HGET", key("player", player=entry.subject), "version")
    server.write(_saving_players(server, [entry.subject]))
    outbox.release(server.store, entry, entry.subject, version)


def _deleted(server: Server, entry: Entry) -> None:
    def write(db: Connection) -> None:
        if entry.kind is Kind.EXPIRED:
            high_scores.keep_without_player(db, entry.subject)
        rows.delete(db, entry.subject)

    server.write(write)
    outbox.release(server.store, entry)


def _closed(server: Server, entry: Entry) -> None:
    def write(db: Connection) -> None:
        mark_gone(db, entry.subject)
        results.drop_documents(db, entry.subject)
        matches.delete_all(db, entry.subject)

    server.write(write)
    outbox.release(server.store, entry)


def _match(server: Server, entry: Entry) -> None:
    for match in standings.matches(server.store, entry.subject, [entry.number]).values():
        server.write(matches.add, entry.subject, match)
    outbox.release(server.store, entry)


def _round(server: Server, entry: Entry) -> None:
    if found := history.scored_round(server.store, entry.subject, entry.number):
        final = _final(server, entry.subject, *found, solo=False)
        save_players = _saving_players(server, list(final.figures))

        def write(db: Connection) -> None:
            if not results.is_known(db, final):
                results.add(db, final, save_players(db), focus=results.focus_of(final))

        server.write(write)
    outbox.release(server.store, entry)


def _game(server: Server, entry: Entry) -> None:
    final = reading.final(server.store, game_id := room_id(entry.subject))
    if final is None:
        outbox.release(server.store, entry)
        return
    game, player = reading.game_of(game_id, final.reading), final.reading.game.player
    summary = RoundSummary(
        1, game.ended_at or 0, game.voided, private=not game.ranked, group=game.group
    )
    result = _final(server, entry.subject, summary, final.results, solo=True)
    save_players = _saving_players(server, [player])

    def write(db: Connection) -> None:
        if save_players(db) and not results.is_known(db, result):
            # A sealed game joins its player's record only with its contest's results.
            results.add(
                db,
                result,
                [] if game.sealed else [player],
                game.name,
                daily=bool(game.daily),
                owner=player,
                challenge=game.challenge,
                contest=game.contest,
                focus=results.focus_of(result, game.hinted),
            )
            games.add(db, game_id, final.listed_at, final.reading)
            puzzles.add(db, player, game)
            if game.challenge:
                challenges.note_attempt(db, player, game, result.results)
            if game.ranked and not game.voided:
                high_scores.add(db, game_id, final.reading)

    server.write(write)
    outbox.release(server.store, entry, player)


def _final(
    server: Server, room: str, summary: RoundSummary, stored: bytes | None, solo: bool
) -> FinalResult:
    if stored is None:
        return FinalResult(room, summary, f"void at {summary.ended_at}")
    found = server.off_thread(lambda: unpack(stored))
    rude = languages.or_nearest(server.store, found.language).rude
    return server.off_thread(lambda: FinalResult.of(room, summary, stored, found, solo, rude))


_TASKS: dict[Kind, Callable[[Server, Entry], None]] = {
    Kind.PLAYER: _player,
    Kind.DELETED: _deleted,
    Kind.EXPIRED: _deleted,
    Kind.ROUND: _round,
    Kind.MATCH: _match,
    Kind.GAME: _game,
    Kind.CLOSED: _closed,
}
