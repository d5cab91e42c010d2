"""The settings for Telegram."""

from pydantic import BaseModel, Field, SecretStr


class TelegramOptions(BaseModel):
    telegram_token: SecretStr | None = Field(
        default=None, description="The bot's token from @BotFather. It turns Telegram on."
    )
    telegram_webhook_url: str = Field(
        default="",
        description="A public HTTPS address that leads to /telegram here. Without one, it polls.",
    )
    telegram_api_url: str = Field(
        default="https://api.telegram.org", description="The address of the Bot API server."
    )
    telegram_pacing: bool = Field(
        default=True, description="Space messages out to stay within Telegram's flood limits."
    )
