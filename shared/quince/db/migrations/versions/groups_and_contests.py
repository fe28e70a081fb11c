"""Groups and their contests."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "groups",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("time_zone", sa.Text(), nullable=False),
        sa.Column("invitation", sa.Text(), nullable=True),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("copied", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("invitation"),
    )
    op.create_index(op.f("ix_groups_copied"), "groups", ["copied"], unique=False)
    op.create_table(
        "contests",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("group", sa.Text(), nullable=False),
        sa.Column("series", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("opens_at", sa.BigInteger(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        sa.Column("play", sa.JSON(), nullable=False),
        sa.Column("repeat", sa.Text(), nullable=True),
        sa.Column("schedule", sa.JSON(), nullable=False),
        sa.Column("idle_since", sa.BigInteger(), nullable=False),
        sa.Column("sequel", sa.Text(), nullable=False),
        sa.Column("board_count", sa.Integer(), nullable=False),
        sa.Column("channel", sa.Text(), nullable=True),
        sa.Column("match", sa.Integer(), nullable=True),
        sa.Column("closed_at", sa.BigInteger(), nullable=True),
        sa.Column("check_at", sa.BigInteger(), nullable=True),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["group"], ["groups.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("contests_by_closing", "contests", ["group", "closed_at"], unique=False)
    op.create_index("contests_by_opening", "contests", ["group", "opens_at", "id"], unique=False)
    op.create_index("contests_by_sequel", "contests", ["group", "sequel"], unique=False)
    op.create_index(op.f("ix_contests_check_at"), "contests", ["check_at"], unique=False)
    op.create_index(op.f("ix_contests_series"), "contests", ["series"], unique=False)
    op.create_table(
        "members",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("group", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=True),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("calendar", sa.Text(), nullable=False),
        sa.Column("card", sa.Text(), nullable=True),
        sa.Column("card_version", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["group"], ["groups.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("calendar"),
        sa.UniqueConstraint("card"),
        sa.UniqueConstraint("group", "player", name="members_by_group"),
    )
    op.create_index(op.f("ix_members_player"), "members", ["player"], unique=False)
    op.create_table(
        "attempts",
        sa.Column("contest", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("board", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("noticed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["contest"], ["contests.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("contest", "player", "board"),
        sa.UniqueConstraint("game"),
    )
    op.create_index(op.f("ix_attempts_noticed"), "attempts", ["noticed"], unique=False)
    op.create_index(op.f("ix_attempts_player"), "attempts", ["player"], unique=False)
    op.create_table(
        "contest_boards",
        sa.Column("contest", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("deal", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["contest"], ["contests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("contest", "number"),
    )
    op.create_table(
        "placings",
        sa.Column("contest", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("won", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["contest"], ["contests.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("contest", "player"),
    )
    op.create_index(op.f("ix_placings_player"), "placings", ["player"], unique=False)
    op.add_column(
        "players", sa.Column("managed", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.add_column("results", sa.Column("group", sa.Text(), nullable=True))
    op.add_column("results", sa.Column("contest", sa.Text(), nullable=True))
    op.add_column("results", sa.Column("focus", sa.JSON(), nullable=True))
    op.create_index("results_by_group", "results", ["group", "ended_at"], unique=False)
