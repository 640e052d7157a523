"""When a server was last running, so that its downtime counts against no clock."""

from alembic import op
from sqlalchemy import Column, Double

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    """Creates the table, with its one row."""
    op.execute(op.create_table("pulse", Column("at", Double)).insert().values(at=None))
