"""Telegram's token. Each fault names the setting, and where the right value is."""

import re

from telegram import Bot, User

from askwise.bots.adapter import UndeliverableError
from askwise.bots.telegram.api import answer
from askwise.bots.telegram.platform import TelegramOptions
from askwise.engines.errors import AskwiseError


def bot_token(options: TelegramOptions) -> str:
    token = options.telegram_token.get_secret_value().strip() if options.telegram_token else ""
    if not re.fullmatch(r"\d+:[\w-]+", token, re.ASCII):
        raise _fault("does not look like 123456:ABC-def")
    return token


def bot_url(options: TelegramOptions) -> str:
    return f"{options.telegram_api_url.rstrip('/')}/bot{bot_token(options)}"


async def sign_in(bot: Bot) -> User:
    try:
        return await answer(bot.get_me())
    except UndeliverableError as error:
        raise refused(error) from None


def refused(error: UndeliverableError) -> AskwiseError:
    return _fault(f"was refused by Telegram ({error})")


def _fault(fault: str) -> AskwiseError:
    return AskwiseError(
        f"ASKWISE_TELEGRAM_TOKEN {fault}. Set it to the token that @BotFather gives for /token."
    )
