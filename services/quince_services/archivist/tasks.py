"""What each kind of entry in the outbox asks for."""

from quince.archive import writing
from quince.archive.database import Archive
from quince.lexicon.shipped import known_as
from quince.store import languages
from quince.store.core.connection import Store
from quince.store.operations import outbox
from quince.store.operations.outbox import FinalResult
from quince.store.players import accounts, ratings

NEWS = {
    "deleted": writing.forget_player,
    "closed": writing.forget_channel,
    "account": writing.list_account,
}


def carry_out(store: Store, archive: Archive, archive_id: str, entry: str) -> None:
    kind, _, subject = entry.partition(":")
    if kind in NEWS:
        with archive.writing(archive_id) as db:
            NEWS[kind](db, subject)
    elif kind == "challenge":
        if challenge := outbox.final_challenge(store, subject):
            with archive.writing(archive_id) as db:
                writing.add_challenge(db, challenge)
            outbox.release(store, challenge)
    elif final := _final(store, entry):
        _add_result(store, archive, archive_id, final)
        outbox.release(store, final)
    outbox.done(store, entry)


def _final(store: Store, entry: str) -> FinalResult | None:
    room, _, last = entry.rpartition(":")
    if room == "game":
        return outbox.final_game(store, last)
    return outbox.final_round(store, room, int(last))


def _add_result(store: Store, archive: Archive, archive_id: str, final: FinalResult) -> None:
    results = final.results
    language = results and (languages.find(store, results.language) or known_as(results.language))
    rated = [each.id for each in results.players] if results and results.rules.rated else []
    with archive.writing(archive_id) as db:
        # Read under the archive's lock, so that news of an account cannot slip in between.
        with_account = accounts.usernames(store, rated)
        writing.add_result(db, final, with_account, language.rude if language else ())
        now = writing.ratings_of(db, results.language, rated) if results and rated else {}
    if results:
        ratings.copy(store, results.language, now)
