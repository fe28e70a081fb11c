"""Redis's copy of each group's members, by which its channels admit and name their players."""

from dataclasses import dataclass, field

from quince.live.channels import scripts
from quince.live.core.connection import Store
from quince.live.core.encoding import to_json
from quince.live.core.keys import channel_room, key


@dataclass(frozen=True)
class GroupCopy:
    version: int = 0
    family_safe: bool = False
    roles: dict[str, str] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    """Of those who have one in this group alone."""


def copy(store: Store, group: str, it: GroupCopy) -> None:
    """Whoever is no longer a member loses their seats and their streams by the time it returns."""
    store.run(scripts.copy_group(group=group, copy=to_json(it)))
    for channel_id in channels_of(store, group):
        store.run(scripts.follow_group(room=channel_room(channel_id), version=it.version))


def channels_of(store: Store, group: str) -> list[str]:
    """Some may have closed."""
    return list(store.call("SMEMBERS", key("group_channels", group=group)))


def forget(store: Store, group: str) -> None:
    """Once it has no members, and its channels have closed."""
    store.call("HDEL", key("groups"), group)
    store.call("DEL", key("group_channels", group=group))
