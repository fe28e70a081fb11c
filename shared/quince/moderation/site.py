"""The site's own name and notice. Redis has a copy, since the first page needs it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from importlib.resources import files

from sqlalchemy import Connection, select

from quince.db.tables import put
from quince.live.core.connection import Store
from quince.live.core.keys import key
from quince.live.operations import scripts
from quince.moderation import log
from quince.moderation.log import Action
from quince.moderation.tables import site
from quince.server import Server

DEFAULT_NAME = "Quince"
DEFAULT_NOTICES = {
    each.name.removesuffix(".md"): each.read_text(encoding="utf-8")
    for each in files(__package__).joinpath("notices").iterdir()
}
"""By language."""


@dataclass(frozen=True)
class Site:
    """An empty text stands for the default."""

    name: str = ""
    notice: str = ""
    version: int = 0

    def with_defaults(self, language: str) -> "Site":
        notice = self.notice or DEFAULT_NOTICES.get(language, DEFAULT_NOTICES["en"])
        return replace(self, name=self.name or DEFAULT_NAME, notice=notice)


def read(store: Store) -> Site:
    return store.read_hash(key("site"), Site) or Site()


def change(server: Server, admin: str | None, changes: Mapping[str, str]) -> None:
    now = server.store.now()

    def write(db: Connection) -> None:
        stored = asdict(load(db))
        if after := {name: text for name, text in changes.items() if text != stored[name]}:
            save(db, now, after)
            before = {name: stored[name] for name in after}
            log.add(db, now, admin, Action.CHANGE_SITE, values=(before, after))

    server.write(write)
    copy_to_redis(server)


def load(db: Connection) -> Site:
    row = db.execute(select(site)).first()
    return Site(row.name, row.notice, row.version) if row else Site()


def save(db: Connection, now: int, changes: Mapping[str, str]) -> None:
    stored = load(db)
    put(db, site, {"id": 1, **asdict(stored), **changes, "version": max(now, stored.version + 1)})


def copy_to_redis(server: Server) -> None:
    """The archivist calls this too, which heals a crash between the two writes."""
    version = server.query(lambda db: db.scalar(select(site.c.version))) or 0
    if version > int(server.store.call("HGET", key("site"), "version") or 0):
        server.store.run(scripts.copy_site(**asdict(server.query(load))))
