"""The settings of /support."""

from pydantic import BaseModel


class SupportOptions(BaseModel):
    pass
