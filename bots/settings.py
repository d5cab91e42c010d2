"""Every setting, read from ASKWISE_* variables or a .env file. Each part declares its own."""

from __future__ import annotations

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

from askwise.bots.hosting.options import ListenOptions
from askwise.bots.platforms import platforms
from askwise.bots.tickets.webhook import WebhookOptions
from askwise.dialogue.core.events import Place
from askwise.dialogue.core.options import Options
from askwise.engines.decoding import open_text
from askwise.engines.errors import AskwiseError
from askwise.engines.listed import Listed
from askwise.engines.negotiation.options import NegotiationOptions

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

    from askwise.storage.store import Store

    class PlatformOptions(BaseModel):
        """A checker cannot know the platforms. Each reads its own as `ChatPlatform.options`."""

else:
    PlatformOptions = create_model(
        "PlatformOptions", __base__=tuple(platform.options_class for platform in platforms())
    )


def _default_database() -> SecretStr:
    return SecretStr(f"sqlite:///{user_data_path('askwise') / 'askwise.db'}")


def read_dotenv() -> dict[str, str | None]:
    """The variables in this folder's .env file."""
    path = Path(".env")
    if path.is_file() or path.is_fifo():
        return dotenv_values(stream=open_text(path.read_bytes()))
    return {}


class Settings(
    BaseSettings, Options, NegotiationOptions, PlatformOptions, ListenOptions, WebhookOptions
):
    model_config = SettingsConfigDict(
        env_prefix="ASKWISE_",
        env_ignore_empty=True,
        extra="ignore",  # the .env file may be a host app's too
        hide_input_in_errors=True,
    )

    database_url: SecretStr = Field(
        default_factory=_default_database,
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
    texts: Path | None = Field(default=None, description="A translated copy of the bot's texts.")
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = Field(default="INFO", description="DEBUG, INFO, WARNING or ERROR.")

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """The stock source must be told a file's encoding, so it is handed the variables."""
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
