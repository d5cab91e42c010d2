"""Logging for the `askwise` command. As a plugin or a library, askwise leaves logging alone."""

import logging
import traceback
from types import TracebackType
from urllib.parse import urlsplit

from pydantic import SecretStr

from askwise.bots.settings import Settings
from askwise.dialogue.masking import MASK, mask

ExcInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class RedactingFormatter(logging.Formatter):
    """Keeps secrets and exceptions' messages out of the log."""

    def __init__(self, secrets: list[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, MASK)
        return mask(line)

    def formatException(self, ei: ExcInfo) -> str:  # noqa: N802
        """Give only the traceback and the class, since the message may quote somebody's text."""
        kind, _, frames = ei
        return "".join(traceback.format_tb(frames)) + (kind.__name__ if kind else "")


def _is_safe(record: logging.LogRecord) -> bool:
    """Drop libraries' lines below a warning: they hold messages, and addresses with tokens."""
    # Levels would not hold them back: some set their own when imported, as OPENAI_LOG asks.
    return record.levelno >= logging.WARNING or record.name.partition(".")[0] == "askwise"


def _secrets(settings: Settings) -> list[str]:
    values = {n: v.get_secret_value() for n, v in settings if isinstance(v, SecretStr)}
    values["database_url"] = urlsplit(values["database_url"]).password or ""
    return [part.strip() for value in values.values() for part in value.split(",") if part.strip()]


def configure_logging(settings: Settings, *, quiet: bool = False) -> None:
    """Log to standard error. `quiet` keeps routine lines out of an interactive terminal."""
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(_secrets(settings)))
    handler.addFilter(_is_safe)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    chosen = "log_level" in settings.model_fields_set
    logging.getLogger("askwise").setLevel("WARNING" if quiet and not chosen else settings.log_level)
