"""The settings that conversations read."""

from pydantic import Field

from askwise.engines.listed import Listed
from askwise.engines.uot.options import OpenSetOptions, QuestionOptions


class Options(QuestionOptions, OpenSetOptions):
    mood_fewest_authors: int = Field(
        default=3,
        ge=3,
        description="A day on which fewer people wrote is left out of mood reports and alerts.",
    )
    support_teams: Listed[str] = Field(
        default=(),
        description="The ids of the channels and groups that take handovers. The first of each "
        "platform serves every chat that is not linked to another.",
    )
    support_reminder_minutes: int = Field(
        default=30, ge=1, description="How long a case goes unclaimed before its team is reminded."
    )
