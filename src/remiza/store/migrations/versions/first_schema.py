"""Setups, tables and their changes."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, LargeBinary, String

revision = "0001"
down_revision = None


def upgrade() -> None:
    """Creates the three tables in an empty database."""
    op.create_table(
        "setups",
        Column("id", String(64), primary_key=True),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "tables",
        Column("code", String(6), primary_key=True),
        Column("revision", Integer, nullable=False),
        Column("status", String(16), nullable=False),
        Column("changed_at", Double, nullable=False),
        Column("wake_at", Double, index=True),
        Column("replay", String(32), index=True),
        Column("setup_id", String(64), ForeignKey("setups.id")),
        Column("shelf_id", String(64), ForeignKey("setups.id")),
        Column("snapshot", LargeBinary, nullable=False),
    )
    op.create_table(
        "changes",
        Column("code", String(6), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
        Column("revision", Integer, primary_key=True),
        Column("step", Integer, nullable=False),
        Column("receipt", LargeBinary),
        Column("events", LargeBinary),
        Column("position", LargeBinary),
        Column("chat", LargeBinary),
    )
