"""The settings of /sentiment."""

from pydantic import BaseModel


class MoodOptions(BaseModel):
    pass
