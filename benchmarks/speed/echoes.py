"""Bots that do nothing but answer a press, to compare a game with.

`askwise` goes through the whole runtime, `slack` and `telegram` through just the SDK. `unplanned`
is the real game with its planner taken out, which is the most that faster planning could give.
"""

import asyncio
import os
import sys

from askwise.dialogue.core.replies import Press
from askwise.dialogue.core.turn import Turn

TEXT = "Question"


def through_askwise() -> None:
    from askwise.bots.cli.bot import serve
    from askwise.dialogue import registry
    from askwise.dialogue.core.turn import Feature

    def echo(turn: Turn, _: object) -> None:
        buttons = tuple(Press("echo").button(label) for label in ("Yes", "No"))
        turn.say(f"{TEXT} {turn.now}", buttons=(buttons,), tag="echo", replace=bool(turn.event.tag))

    registry.FEATURES = (Feature("", {"play": echo}, {"echo": echo}),)
    serve()


def unplanned() -> None:
    from askwise import GAME_PACK, Move, Planner, load_pack
    from askwise.bots.cli.bot import serve
    from askwise.engines.uot.planner import Plan

    pack = load_pack(GAME_PACK)
    belief = Planner(pack).belief([])
    moves = [None, *(Move("question", each.id, each.text) for each in pack.questions)]
    Planner.__init__ = lambda *_, **__: None
    Planner.plan = lambda _, steps, turns_left: Plan(belief, moves[turns_left])
    serve()


def bare_telegram() -> None:
    from telegram import InlineKeyboardButton, InlineKeyboardMarkup, Update
    from telegram.ext import Application, TypeHandler

    keys = InlineKeyboardMarkup([[InlineKeyboardButton(t, callback_data=t) for t in ("Yes", "No")]])

    async def echo(update: Update, _: object) -> None:
        if query := update.callback_query:
            await query.answer()
            await query.edit_message_text(f"{TEXT} {update.update_id}", reply_markup=keys)
        else:
            await update.message.reply_text(TEXT, reply_markup=keys)

    builder = Application.builder().token(os.environ["ASKWISE_TELEGRAM_TOKEN"])
    builder.base_url(f"{os.environ['ASKWISE_TELEGRAM_API_URL']}/bot")
    app = builder.concurrent_updates(16).pool_timeout(60).build()
    app.add_handler(TypeHandler(Update, echo))
    app.run_polling()


async def bare_slack() -> None:
    from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
    from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncRespond, AsyncSay
    from slack_sdk.web.async_client import AsyncWebClient

    token, url = os.environ["ASKWISE_SLACK_BOT_TOKEN"], os.environ["ASKWISE_SLACK_API_URL"]
    app = AsyncApp(client=AsyncWebClient(token, base_url=url))
    keys = [
        {"type": "button", "action_id": text, "text": {"type": "plain_text", "text": text}}
        for text in ("Yes", "No")
    ]
    blocks = [
        {"type": "section", "text": {"type": "plain_text", "text": TEXT}},
        {"type": "actions", "elements": keys},
    ]

    async def begin(ack: AsyncAck, say: AsyncSay) -> None:
        await ack()
        await say(TEXT, blocks=blocks)

    async def echo(ack: AsyncAck, respond: AsyncRespond) -> None:
        await ack()
        await respond(TEXT, blocks=blocks, replace_original=True)

    app.command("/play")(begin)
    for text in ("Yes", "No"):
        app.action(text)(echo)
    await AsyncSocketModeHandler(app, os.environ["ASKWISE_SLACK_APP_TOKEN"]).start_async()


if __name__ == "__main__":
    bots = {"askwise": through_askwise, "unplanned": unplanned, "telegram": bare_telegram}
    bots.get(sys.argv[1], lambda: asyncio.run(bare_slack()))()
