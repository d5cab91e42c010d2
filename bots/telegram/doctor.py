"""What `askwise doctor` checks on Telegram."""

from askwise.bots.doctor import Finding, Findings
from askwise.bots.telegram import tokens
from askwise.bots.telegram.api import open_bot
from askwise.bots.telegram.platform import TelegramOptions


async def examine(options: TelegramOptions, *, offers_support: bool) -> Findings:
    async with open_bot(tokens.bot_url(options)) as bot:
        me = await tokens.sign_in(bot)
    yield Finding("ok", f"Signed in as @{me.username}.")
    if not me.can_read_all_group_messages:
        yield Finding(
            "note",
            "Privacy mode is on. Games work; to watch a group or answer in a help group, make the "
            "bot an admin there, or send /setprivacy to @BotFather and add it to the group again.",
        )
    if not offers_support:
        yield Finding(
            "note",
            "/support is off until ASKWISE_TELEGRAM_SUPPORT names its chats, or is * for all. "
            "/settings in a chat shows its id.",
        )
