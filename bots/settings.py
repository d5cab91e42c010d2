"""Every setting, read from ASKWISE_* variables or a .env file."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, cast

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import BaseModel, BeforeValidator, Field, SecretStr, ValidationError, create_model
from pydantic_settings import (
    BaseSettings,
    DotEnvSettingsSource,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
    SettingsError,
)

from askwise.bots.adapter import PlatformSpec
from askwise.bots.tickets.webhook import WebhookOptions
from askwise.dialogue.core.events import Place
from askwise.dialogue.core.options import Options
from askwise.engines.decoding import open_text
from askwise.engines.errors import AskwiseError
from askwise.engines.extensions import extensions
from askwise.engines.listed import Listed
from askwise.engines.negotiation.options import NegotiationOptions

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

    from askwise.storage.store import Store

    class AddedOptions(BaseModel):
        """The settings of other packages' platforms, which a checker cannot know."""

else:
    _added = tuple(platform.options_class for platform in extensions("platforms", PlatformSpec))
    AddedOptions = create_model("AddedOptions", __base__=_added or None)


class SlackOptions(BaseModel):
    slack_bot_token: SecretStr | None = Field(
        default=None, description="The Slack app's bot token (xoxb-…). It turns Slack on."
    )
    slack_app_token: SecretStr | None = Field(
        default=None, description="The Slack app-level token (xapp-…), for Socket Mode."
    )
    slack_signing_secret: SecretStr | None = Field(
        default=None,
        description="The Slack app's signing secret, to take requests over HTTP at /slack/events.",
    )
    slack_api_url: str = Field(
        default="https://slack.com/api/", description="The address of Slack's Web API."
    )
    slack_pacing: bool = Field(
        default=True, description="Space messages out to stay within Slack's rate limits."
    )


class TelegramOptions(BaseModel):
    telegram_token: SecretStr | None = Field(
        default=None, description="The bot's token from @BotFather. It turns Telegram on."
    )
    telegram_support: Listed[str] = Field(
        default=(),
        description="The Telegram chats that may use /support, by id, or `*` for all. Anybody can "
        "write to a Telegram bot, so by default none may.",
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


def read_dotenv() -> dict[str, str | None]:
    """Return the variables in this folder's .env file."""
    path = Path(".env")
    if not (path.is_file() or path.is_fifo()):
        return {}
    with suppress(UnicodeError):
        found = dotenv_values(stream=open_text(path.read_bytes()))
        if not any("\0" in name or not (value or name.isascii()) for name, value in found.items()):
            return found
    raise AskwiseError(
        "The .env file is damaged or mixes two encodings, as PowerShell's >> can leave it. "
        "Check its lines, and save it again as UTF-8."
    )


class Settings(
    BaseSettings,
    Options,
    NegotiationOptions,
    SlackOptions,
    TelegramOptions,
    WebhookOptions,
    AddedOptions,
):
    model_config = SettingsConfigDict(
        env_prefix="ASKWISE_",
        env_ignore_empty=True,
        extra="ignore",  # the .env file may be a host app's too
        hide_input_in_errors=True,
    )

    database_url: SecretStr = Field(
        default_factory=lambda: SecretStr(f"sqlite:///{user_data_path('askwise') / 'askwise.db'}"),
        description="`sqlite:///PATH` or `postgresql://…`. By default, a file in your data folder.",
    )
    encryption_key: SecretStr | None = Field(
        default=None,
        description="Encrypts stored text: 32 or more random characters. SQLite makes its own.",
    )
    game_packs: Listed[Path] = Field(
        default=(), description="Your own packs for /play, offered beside the built-in one."
    )
    support_packs: Listed[Path] = Field(
        default=(), description="Your own packs for /support, which come before the built-in one."
    )
    general_advice: bool = Field(
        default=True, description="Keeps the built-in IT pack behind your own support packs."
    )
    allowed_chats: Listed[str] = Field(
        default=(),
        description="If set, the ids of the only workspaces, channels and chats that are heard.",
    )
    messages_per_minute: int = Field(
        default=120, ge=0, description="The most that one person may send the bot. 0 lifts the cap."
    )
    texts: Path | None = Field(
        default=None, description="A folder or a file that translates the bot."
    )
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = Field(default="INFO", description="DEBUG, INFO, WARNING or ERROR.")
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

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """Hand the .env source its variables, since it cannot tell a file's encoding."""
        dotenv = cast(DotEnvSettingsSource, dotenv_settings)
        given = {name.lower(): value for name, value in read_dotenv().items() if value}
        dotenv.env_vars = {**given, **dotenv.env_vars}
        return init_settings, env_settings, dotenv, file_secret_settings

    def admits(self, *names: Place) -> bool:
        """Whether a chat, under any of its ids, may use the bot."""
        ids = {part for place in names for part in (place.space, place.chat)}
        return not self.allowed_chats or not ids.isdisjoint(self.allowed_chats)

    @property
    def secrets(self) -> list[str]:
        """The encryption keys, of which the first seals."""
        keys = self.encryption_key.get_secret_value().split(",") if self.encryption_key else []
        return [key.strip() for key in keys]

    async def open_store(self) -> Store:
        from askwise.storage.errors import StorageError
        from askwise.storage.store import Store

        try:
            return await Store.open(self.database_url.get_secret_value(), self.secrets)
        except StorageError as error:
            raise AskwiseError(str(error)) from None


def load_settings(**overrides: Any) -> Settings:
    try:
        return Settings(**overrides)
    except ValidationError as error:
        raise AskwiseError("\n".join(map(_explained, error.errors()))) from None
    except (SettingsError, UnicodeError, OSError) as error:
        raise AskwiseError(f"The settings cannot be read: {error}") from None


def _explained(fault: ErrorDetails) -> str:
    message = fault["msg"].removeprefix("Value error, ")
    return f"ASKWISE_{fault['loc'][0]}: ".upper() + message if fault["loc"] else message
