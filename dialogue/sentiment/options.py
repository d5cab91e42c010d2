"""The settings of /sentiment."""

from pydantic import BaseModel, Field


class MoodOptions(BaseModel):
    mood_fewest_authors: int = Field(
        default=3,
        ge=3,
        description="A day on which fewer people wrote is left out of mood reports and alerts.",
    )
