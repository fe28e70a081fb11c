"""Who may read a channel. `lua/lib/readers.lua` has the rule."""

from quince.live.channels import scripts
from quince.live.core.connection import Store
from quince.live.core.keys import channel_room, key
from quince.live.players import Player


def admit(
    store: Store,
    channel_id: str,
    reader: Player | None,
    keeps_seat: bool = False,
    acts: bool = False,
) -> str:
    """Raise `RefusedError` unless the reader may see the channel. One that is missing passes.

    With `acts`, they are asking to change something in it.

    Returns the channel's access stamp. The answer holds while that stays the same and the reader's
    session lasts. It is empty for a public channel.
    """
    return store.run(
        scripts.admit_reader(
            room=channel_room(channel_id),
            id=channel_id,
            player=reader.id if reader else "",
            session=reader.session if reader else "",
            keeps_seat=keeps_seat and reader is not None,
            is_visitor=bool(reader and reader.visitor),
            acts_barred=bool(reader and reader.barred and acts),
        )
    )


def let_in(store: Store, channel_id: str, player: str) -> None:
    """Open a channel to a visitor, who has shown its code."""
    store.call("SADD", key("visited", player=player), channel_id)
