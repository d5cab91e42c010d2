"""Reads and checks Telegram's token. Each fault names the setting and the fix."""

import re

from telegram import Bot, User

from askwise.bots.adapter import UndeliverableError
from askwise.bots.platforms import Finding, Findings
from askwise.bots.settings import TelegramOptions
from askwise.bots.telegram.api import checked, open_bot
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
        return await checked(bot.get_me())
    except UndeliverableError as error:
        raise refused(error) from None


async def examine(options: TelegramOptions) -> Findings:
    """Check the token and what the bot may do, for `askwise doctor`."""
    async with open_bot(bot_url(options)) as bot:
        me = await sign_in(bot)
    yield Finding("ok", f"Signed in as @{me.username}.")
    if not me.can_read_all_group_messages:
        yield Finding(
            "note",
            "Privacy mode is on. Games work; to watch a group or answer in a help group, make the "
            "bot an admin there, or send /setprivacy to @BotFather and add it to the group again.",
        )
    if not options.telegram_support:
        yield Finding(
            "note",
            "/support is off until ASKWISE_TELEGRAM_SUPPORT names its chats, or is * for all. "
            "/settings in a chat shows its id.",
        )


def refused(error: UndeliverableError) -> AskwiseError:
    return _fault(f"was refused by Telegram ({error})")


def _fault(fault: str) -> AskwiseError:
    return AskwiseError(
        f"ASKWISE_TELEGRAM_TOKEN {fault}. Set it to the token that @BotFather gives for /token."
    )
