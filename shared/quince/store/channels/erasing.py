"""Taking a deleted player's name out of what Redis holds of the channels that they were in."""

from dataclasses import replace

import msgspec

from quince.rules.results import DELETED_NAME, PastRound
from quince.store.channels import scripts
from quince.store.core.connection import Store
from quince.store.core.keys import channel_room, key
from quince.store.rounds import results
from quince.store.rounds.scripts import swap_summary


def erase_name(store: Store, player: str) -> None:
    for room in map(channel_room, store.call("SMEMBERS", key("visited", player=player))):
        store.run(scripts.erase_name(room=room, player=player, name=DELETED_NAME))
        for number, stored in store.call("HGETALL", key("history", room=room)).items():
            results.erase_name(store, room, int(number), player)
            if player in stored:
                past = msgspec.json.decode(stored, type=PastRound)
                winners = [
                    replace(it, name=DELETED_NAME) if it.id == player else it for it in past.winners
                ]
                summary = msgspec.json.encode(replace(past, winners=winners))
                store.run(swap_summary(room=room, number=int(number), old=stored, new=summary))
