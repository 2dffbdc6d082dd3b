"""Each owner's stars for challenges, and the molecules in their album."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "trophies",
        sa.Column("owner", sa.String(64), primary_key=True),
        sa.Column("shelf", sa.String(20), primary_key=True),
        sa.Column("name", sa.String(500), primary_key=True),
        sa.Column("level", sa.Integer, nullable=False),
    )
