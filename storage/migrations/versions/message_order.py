"""Adds what orders a person's message against one of the bot's, in the platform's terms."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("messages", sa.Column("shown_at", sa.Double(), nullable=True))
    op.add_column(
        "messages",
        sa.Column("in_sequence", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
