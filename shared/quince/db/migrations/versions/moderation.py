"""Administrators, reports, invitations and the site's name."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"

ROW_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _part_of(name: str, parent: str, kind: Any = sa.Text, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, sa.ForeignKey(parent, ondelete="CASCADE"), **options)


def upgrade() -> None:
    for name in ("admin", "barred", "invited", "uninvited"):
        flag: sa.Column[bool] = sa.Column(
            name, sa.Boolean(), nullable=False, server_default=sa.false()
        )
        op.add_column("players", flag)
    op.create_index("ix_players_barred", "players", ["barred"])
    op.create_table(
        "site",
        sa.Column("id", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("notice", sa.Text(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
    )
    op.create_table(
        "invitations",
        sa.Column("digest", sa.Text(), primary_key=True),
        sa.Column("ends_at", sa.BigInteger(), nullable=False),
        sa.Column("used_by", sa.Text()),
    )
    op.create_table(
        "admin_log",
        sa.Column("id", ROW_ID, primary_key=True),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("admin", sa.Text()),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), index=True),
        sa.Column("channel", sa.Text()),
        sa.Column("undone", sa.Boolean(), nullable=False),
    )
    op.create_table(
        "admin_changes",
        _part_of("entry", "admin_log.id", ROW_ID, primary_key=True, autoincrement=False),
        _part_of("player", "players.id", index=True),
        sa.Column("before", sa.JSON(), nullable=False),
        sa.Column("after", sa.JSON(), nullable=False),
    )
    op.create_table(
        "reports",
        sa.Column("id", ROW_ID, primary_key=True),
        _part_of("player", "players.id", nullable=False, index=True),
        _part_of("reporter", "players.id", nullable=False, index=True),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("channel", sa.Text()),
        sa.Column("round", sa.Integer()),
        sa.Column("sheet", sa.JSON(none_as_null=True)),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("closed_by", sa.BigInteger(), index=True),
    )
