"""The settings of `askwise serve` that the platforms share."""

from pydantic import BaseModel, Field


class ListenOptions(BaseModel):
    listen_host: str = Field(
        default="127.0.0.1",
        description="Where to listen for Slack's HTTP requests and Telegram's webhook, if used.",
    )
    listen_port: int = Field(default=3000, ge=1, le=65535, description="The port for those.")
    monitor_host: str = Field(
        default="127.0.0.1", description="Where to serve /health and /metrics."
    )
    monitor_port: int = Field(
        default=9464,
        ge=0,
        le=65535,
        description="The port for /health and /metrics. 0 turns them off.",
    )
