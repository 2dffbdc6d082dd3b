"""The answers from which each student's mastery of a skill is estimated."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "skill_answers",
        sa.Column("owner", sa.String(64), primary_key=True),
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("skill", sa.String(40), nullable=False),
        sa.Column("level", sa.Integer, nullable=False),
        sa.Column("correct", sa.Boolean, nullable=False),
        sa.Column("guess", sa.Float, nullable=False),
        sa.Column("source", sa.String(10), nullable=False),
        sa.Column("made", sa.Float, nullable=False),
    )
