"""Whose moves a change holds, so that a review knows who passed in a window."""

from alembic import op
from sqlalchemy import Column, Integer

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    """Adds the column, which stays empty in the changes that are there."""
    op.add_column("changes", Column("mover", Integer))
