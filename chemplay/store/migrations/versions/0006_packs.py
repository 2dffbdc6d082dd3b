"""The teacher's packs."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "packs",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.String(40), nullable=False),
        sa.Column("holds", sa.Text, nullable=False),
        sa.Column("pack", sa.Text, nullable=False),
        sa.Column("updated", sa.Float, nullable=False),
    )
