"""The tables as they are today. A change here needs a migration."""

from sqlalchemy import Column, Double, ForeignKey, Integer, LargeBinary, MetaData, String, Table

metadata = MetaData()

# Pinned options and cards, under the hash of their JSON, so that tables share them.
setups = Table(
    "setups",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

tables = Table(
    "tables",
    metadata,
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

# One row: when a server was last known to be running, while any clock was.
pulse = Table("pulse", metadata, Column("at", Double))

# A change's receipt, and what it adds to the log, the replay and the chat.
changes = Table(
    "changes",
    metadata,
    Column("code", String(6), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("step", Integer, nullable=False),
    Column("receipt", LargeBinary),
    Column("events", LargeBinary),
    Column("position", LargeBinary),
    Column("chat", LargeBinary),
    Column("mover", Integer),  # the seat whose person sent the moves
)
