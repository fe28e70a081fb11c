"""People, and records with foreign keys.

Every row is carried over, from this database alone. It never held players, so each gets a stand-in
row of version 0, which `quince.upgrading` fills in from Redis. The shapes that this reads and
writes are spelled out here, so that no later change to the features can alter what it does.
"""

import gzip
import json
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import msgspec
import sqlalchemy as sa
from alembic import op

from quince.lexicon.shipped import known_as, known_languages

revision = "2"
down_revision = "1"

REPLACED = ("challenges", "days", "games", "ratings", "results", "sheets", "takers", "totals")
ROWS_AT_ONCE = 200
DAY_MS = 86_400_000
SUMS = ("rounds", "games", "wins", "words", "points", "common_found", "common_total")
BESTS = ("best_round", "best_game", "most_words")
TAKER_POINTS = ("points", "challenger_points", "verified_points", "challenger_verified_points")

Row = dict[str, Any]

PLAYERS = """
    INSERT INTO players (id, name, language, bot, profile_hidden, version)
    SELECT player, coalesce((SELECT name {latest}), 'Player'),
        coalesce((SELECT language {latest}), 'en'), false, false, 0
    FROM (SELECT player FROM old_sheets WHERE played UNION SELECT player FROM old_games
        UNION SELECT player FROM old_challenges UNION SELECT player FROM old_takers) AS known
    WHERE NOT EXISTS (SELECT 1 FROM gone WHERE subject = known.player)
""".format(
    latest="FROM old_sheets WHERE player = known.player AND played = true"
    " ORDER BY ended_at DESC, result DESC LIMIT 1"
)
PLAIN_COPIES = (
    """INSERT INTO games (id, player, listed_at, reading)
    SELECT old_games.id, player, listed_at, reading
    FROM old_games JOIN players ON players.id = player""",
    """INSERT INTO ratings (player, language, mu, sigma, rounds, value)
    SELECT player, old_ratings.language, mu, sigma, rounds, value
    FROM old_ratings JOIN players ON players.id = player""",
    f"""INSERT INTO days (player, day, language, public)
    SELECT DISTINCT player, sheets.ended_at / {DAY_MS}, language, public
    FROM sheets JOIN results ON results.id = result""",
    """UPDATE scores SET shown = false WHERE game IN (SELECT game FROM (
        SELECT game, row_number() OVER (
            PARTITION BY player, "table" ORDER BY points DESC, ended_at, game) AS place
        FROM scores) AS ranked WHERE place > 7)""",
)


class Played(msgspec.Struct):
    word: str
    status: str


class Player(msgspec.Struct):
    id: str
    verified_points: int
    set_aside: bool
    words: list[Played]


class Solved(msgspec.Struct):
    word: str
    display: str
    points: int


class Document(msgspec.Struct):
    rules: dict[str, Any]
    players: list[Player]
    solution: list[Solved]


def upgrade() -> None:
    op.add_column(
        "identity", sa.Column("serial", sa.BigInteger(), server_default="0", nullable=False)
    )
    op.add_column("identity", sa.Column("confirmed", sa.BigInteger(), nullable=True))
    is_postgres = op.get_bind().dialect.name != "sqlite"
    op.drop_index("ix_challenges_player")
    op.drop_index("ix_takers_player")
    for table in REPLACED:
        op.rename_table(table, f"old_{table}")
        if is_postgres:
            op.execute(f"ALTER INDEX {table}_pkey RENAME TO old_{table}_pkey")
    if is_postgres:
        op.execute("ALTER SEQUENCE results_id_seq RENAME TO old_results_id_seq")
    _create_tables()
    op.execute(PLAYERS)
    Carrier(op.get_bind()).carry()
    for statement in PLAIN_COPIES:
        op.execute(statement)
    if is_postgres:
        op.execute("SELECT setval('results_id_seq', max(id)) FROM results")
    for table in REPLACED:
        op.drop_table(f"old_{table}")


class Carrier:
    """Carries over the rows that SQL alone cannot convert, a few at a time."""

    def __init__(self, db: sa.Connection) -> None:
        self.db, self.tables = db, sa.MetaData()
        self.alive = set(db.scalars(sa.text("SELECT id FROM players")))
        self.public: dict[tuple[str, str], Row] = {}
        """The figures of public play, by player and language."""
        self.made_of: dict[str, str] = {}
        """The game of each challenge that the first release made."""
        self.waiting: dict[str, list[Row]] = defaultdict(list)

    def carry(self) -> None:
        for results in self._pages("old_results"):
            sheets, ids = defaultdict(list), [each.id for each in results]
            for sheet in self._among("old_sheets", "result", ids):
                sheets[sheet.result].append(sheet)
            solo = [each.room.removeprefix("game:") for each in results]
            games = {f"game:{each.id}": each for each in self._among("old_games", "id", solo)}
            for result in results:
                self._result(result, sheets[result.id], games.get(result.room))
        for challenges in self._pages("old_challenges"):
            kept = [self._challenge(each) for each in challenges if each.player in self.alive]
            for taker in self._among("old_takers", "challenge", kept):
                self._taker(taker)
        for totals in self._pages("old_totals"):
            for total in totals:
                self._total(total)

    def _result(self, result: Any, sheets: list[Any], stored_game: Any) -> None:
        # Only a private channel has an id of 22 letters and digits.
        row, public = dict(result._mapping), not re.fullmatch(r"channel:\w{22}", result.room)
        row |= {"owner": None, "challenge": None}
        if stored_game:
            if stored_game.player not in self.alive:
                return
            reading = json.loads(zlib.decompress(stored_game.reading))
            public = self._game(stored_game.id, reading["game"], result)
            row |= {"owner": stored_game.player, "challenge": reading["game"]["challenge"]}
        points = {each.player: each.points for each in sheets}
        self.waiting["results"].append(row | {"public": public, "points": points})
        document = result.document and msgspec.json.decode(
            gzip.decompress(result.document), type=Document
        )
        players = {each.id: each for each in document.players} if document else {}
        for sheet in (each for each in sheets if each.played and each.player in self.alive):
            player, line = players.get(sheet.player), dict(sheet._mapping)
            del line["place"], line["played"]
            line["name"] = sheet.name if stored_game else None
            line["verified_points"] = player.verified_points if player else None
            self.waiting["sheets"].append(line)
            if public:
                self._add_public(sheet, bool(stored_game), document, player)

    def _game(self, game_id: str, game: Row, result: Any) -> bool:
        """Returns whether it was ranked. If so it gets a score, though its table had no room."""
        if game.get("offered_as"):
            self.made_of[game["offered_as"]] = game_id
        until = min(game["started_at"] + 7 * DAY_MS, game["ranked_until"] or float("inf"))
        ranked = bool(game["ranked"] and result.ended_at < until)
        if ranked and not result.voided:
            self.waiting["scores"].append(
                {name: game[name] for name in ("player", "name", "table")}
                | {"game": game_id, "owner": game["player"], "points": game["verified_points"]}
                | {"number": game["game_number"], "ended_at": result.ended_at, "shown": True}
            )
        return ranked

    def _add_public(self, sheet: Any, solo: bool, document: Any, player: Player | None) -> None:
        nothing: Row = dict.fromkeys(SUMS + BESTS, 0) | {"best_words": []}
        figures = self.public.setdefault((sheet.player, sheet.language), nothing)
        # A closed channel's round has no document. Its common words are all that is sure of it.
        count, best, known = sheet.common_found, 0, []
        if player:
            found = {each.word for each in player.words if each.status != "struck"}
            known = [it for it in document.solution if it.word in found and not player.set_aside]
            count = len(known)
            best = 0 if solo and document.rules["hints"] else player.verified_points
        figures["games" if solo else "rounds"] += 1
        figures["wins"] += not solo and sheet.rank == 1 and sheet.points > 0
        figures["words"] += count
        for name in ("points", "common_found", "common_total"):
            figures[name] += getattr(sheet, name)
        for name, value in (("best_game" if solo else "best_round", best), ("most_words", count)):
            figures[name] = max(figures[name], value)
        more = [(it.display, it.points) for it in known if it.word not in _rude(sheet.language)]
        words = dict(sorted(figures["best_words"] + more)).items()
        figures["best_words"] = sorted(words, key=lambda it: (-len(it[0]), -it[1], it[0]))[:10]

    def _total(self, total: Any) -> None:
        """The two parts add up to what was there, even where the public one is not exact."""
        old, public = total.figures, self.public.get((total.player, total.language))
        if public is None:
            parts = {False: old}
        elif public["rounds"] + public["games"] == old["rounds"] + old["games"]:
            parts = {True: old}
        else:
            words = [{"word": word, "points": points} for word, points in public["best_words"]]
            rest = old | {name: old[name] - public[name] for name in SUMS}
            parts = {True: public | {"best_words": words}, False: rest}
        if total.player in self.alive:
            self.waiting["totals"] += [
                {**total._mapping, "public": kind, "figures": it} for kind, it in parts.items()
            ]

    def _challenge(self, old: Any) -> str:
        seat, deal = json.loads(old.fields["seat"]), json.loads(old.fields["deal"])
        self.waiting["challenges"].append(
            {"id": old.id, "player": old.player, "game": self.made_of.get(old.id)}
            | {"name": seat["name"], "bot": seat["bot"], "preset": old.fields["preset"]}
            | {"created_at": int(old.fields["created_at"]), "language": deal["language"]}
            | {"rules": deal["rules"], "deal": zlib.compress(old.fields["deal"].encode())}
        )
        return str(old.id)

    def _taker(self, old: Any) -> None:
        taker = json.loads(old.taker)
        if old.player in self.alive:
            self.waiting["takers"].append(
                {name: taker.get(name) for name in ("name", "game", "started_at", *TAKER_POINTS)}
                | {"challenge": old.challenge, "player": old.player}
            )

    def _pages(self, name: str) -> Iterator[Sequence[Any]]:
        """All of a table. What each page leaves `waiting` is inserted before the next is read."""
        table = self._table(name)
        query = first = sa.select(table).order_by(*table.primary_key).limit(ROWS_AT_ONCE)
        while rows := self.db.execute(query).all():
            yield rows
            place = sa.tuple_(*table.primary_key)
            last = tuple(rows[-1]._mapping[column] for column in table.primary_key)
            if self.db.dialect.name == "sqlite":  # Or its file would stay twice as large.
                self.db.execute(table.delete().where(place <= last))
            for target in list(self.waiting):
                self.db.execute(self._table(target).insert(), self.waiting.pop(target))
            query = first.where(place > last)

    def _among(self, name: str, column: str, values: list[Any]) -> Sequence[Any]:
        table = self._table(name)
        query = sa.select(table).where(table.c[column].in_(values)).order_by(*table.primary_key)
        return self.db.execute(query).all()

    def _table(self, name: str) -> sa.Table:
        return sa.Table(name, self.tables, autoload_with=self.db)


@cache
def _rude(language: str) -> frozenset[str]:
    """Only Redis knows what an imported list is like, so there every language's count."""
    alike = [known] if (known := known_as(language)) else known_languages().values()
    return frozenset().union(*(each.rude for each in alike))


def _create_tables() -> None:
    op.create_table(
        "matches",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("room", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=True),
        sa.Column("first_round", sa.Integer(), nullable=False),
        sa.Column("last_round", sa.Integer(), nullable=False),
        sa.Column("players", sa.JSON(), nullable=False),
        sa.Column("teams", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("room", "number", name="matches_by_number"),
    )
    op.create_table(
        "players",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("bot", sa.Boolean(), nullable=False),
        sa.Column("profile_hidden", sa.Boolean(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "accounts",
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("username", sa.Text(), nullable=False),
        sa.Column("password_hash", sa.Text(), nullable=False),
        sa.Column("recovery_hash", sa.Text(), nullable=False),
        sa.Column("replaced_hash", sa.Text(), nullable=True),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("password_version", sa.BigInteger(), nullable=False),
        sa.Column("changed_by", sa.Text(), nullable=False),
        sa.Column("copied", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player"),
    )
    op.create_index(op.f("ix_accounts_copied"), "accounts", ["copied"], unique=False)
    op.create_table(
        "challenges",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=True),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("bot", sa.Boolean(), nullable=False),
        sa.Column("preset", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("rules", sa.Text(), nullable=False),
        sa.Column("deal", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_challenges_game"), "challenges", ["game"], unique=False)
    op.create_index(op.f("ix_challenges_player"), "challenges", ["player"], unique=False)
    op.create_table(
        "days",
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("day", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("public", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player", "day", "language", "public"),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("listed_at", sa.BigInteger(), nullable=False),
        sa.Column("reading", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("games_by_time", "games", ["player", "listed_at"], unique=False)
    op.create_table(
        "puzzle_days",
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("found", sa.Integer(), nullable=False),
        sa.Column("of", sa.Integer(), nullable=False),
        sa.Column("hints_used", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player", "language", "day"),
    )
    op.create_table(
        "ratings",
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("sigma", sa.Double(), nullable=False),
        sa.Column("rounds", sa.Integer(), nullable=False),
        sa.Column("value", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player", "language"),
    )
    op.create_index("ratings_by_value", "ratings", ["language", "value", "player"], unique=False)
    op.create_table(
        "results",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("room", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=True),
        sa.Column("digest", sa.Text(), nullable=True),
        sa.Column("owner", sa.Text(), nullable=True),
        sa.Column("challenge", sa.Text(), nullable=True),
        sa.Column("ended_at", sa.BigInteger(), nullable=False),
        sa.Column("voided", sa.Boolean(), nullable=False),
        sa.Column("public", sa.Boolean(), nullable=False),
        sa.Column("points", sa.JSON(), nullable=False),
        sa.Column("document", sa.LargeBinary(), nullable=True),
        sa.Column("common", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["owner"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("room", "number", name="results_by_number"),
    )
    op.create_index(op.f("ix_results_owner"), "results", ["owner"], unique=False)
    op.create_table(
        "scores",
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("owner", sa.Text(), nullable=True),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("table", sa.Text(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=True),
        sa.Column("ended_at", sa.BigInteger(), nullable=False),
        sa.Column("shown", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["owner"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game"),
    )
    op.create_index(op.f("ix_scores_owner"), "scores", ["owner"], unique=False)
    op.create_index("scores_by_player", "scores", ["player", "table", "shown"], unique=False)
    op.create_index("scores_by_points", "scores", ["table", "shown", "points"], unique=False)
    op.create_table(
        "totals",
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("public", sa.Boolean(), nullable=False),
        sa.Column("figures", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player", "language", "public"),
    )
    op.create_table(
        "sheets",
        sa.Column("result", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("ended_at", sa.BigInteger(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("rank", sa.Integer(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("verified_points", sa.Integer(), nullable=True),
        sa.Column("words", sa.Text(), nullable=False),
        sa.Column("common_found", sa.Integer(), nullable=False),
        sa.Column("common_total", sa.Integer(), nullable=False),
        sa.Column("rating", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["result"], ["results.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("result", "player"),
    )
    op.create_index("sheets_by_time", "sheets", ["player", "ended_at", "result"], unique=False)
    op.create_table(
        "takers",
        sa.Column("challenge", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("started_at", sa.BigInteger(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=True),
        sa.Column("challenger_points", sa.Integer(), nullable=True),
        sa.Column("verified_points", sa.Integer(), nullable=True),
        sa.Column("challenger_verified_points", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["challenge"], ["challenges.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("challenge", "player"),
    )
    op.create_index(op.f("ix_takers_player"), "takers", ["player"], unique=False)
    op.create_table(
        "usernames",
        sa.Column("spelling", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["player"], ["accounts.player"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("spelling"),
    )
    op.create_index(op.f("ix_usernames_player"), "usernames", ["player"], unique=False)
