"""Adding, replacing and removing imported lists."""

from quince.errors import StoreError
from quince.lexicon.language import Language
from quince.live import languages
from quince.live.channels import lifecycle, next_board
from quince.live.core.connection import Store
from quince.live.core.keys import key
from quince.live.games import boards
from quince.live.languages import imports
from quince.live.operations import capacity, health


def add(store: Store, language: Language, words: bytes, replacing: Language | None) -> None:
    """Offer the language from now on, in one step, or change nothing.

    `replacing` is what `languages.imported` gave for its id when the import began.
    """
    is_new = not replacing or replacing.version != language.version
    if is_new:
        memory = capacity.read(store)
        if not capacity.Capacity(memory.used + len(words), memory.most).has_room:
            raise StoreError(
                f"Redis has no room for {len(words) / 2**20:.1f} MB more. Raise its memory limit."
            )
        imports.upload(store, language, words)
    imports.offer(store, language, replacing)
    if replacing and is_new:
        imports.drop_words(store, replacing)
    next_board.discard_all(store, language.id)


def is_being_prepared(store: Store, language: Language) -> bool:
    """Whether Quince is running and has yet to deal the language's first game."""
    return not health.missing(store) and not boards.has_stock(store, language)


def rounds_at_stake(store: Store, language: Language) -> int:
    """How many rounds have been played in people's channels that would close with the language."""
    rooms = [key("room", room=each) for each in next_board.every_room(store)]
    columns = (store.fields(rooms, each) for each in ("language", "standing", "number"))
    return sum(
        int(number or 0)
        for its, standing, number in zip(*columns, strict=True)
        if its == language.id and not standing
    )


def remove(store: Store, language: Language) -> int:
    """Withdraw an imported language. Returns how many channels lose their language with it.

    A shipped list that it stood in for comes back, and then the channels play on.
    """
    imports.withdraw(store, language)
    imports.drop_words(store, language)
    rooms = next_board.discard_all(store, language.id)
    if languages.find(store, language.id):
        return 0
    for room in rooms:
        lifecycle.close_after_round(store, room)
    return len(rooms)
