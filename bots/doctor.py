"""Checks a set-up, and names the fix for each fault. It posts nothing and takes no updates."""

import asyncio
import difflib
import os
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import Literal

from dotenv import dotenv_values
from pydantic import BaseModel

from askwise.bots.adapter import TryLaterError, UndeliverableError
from askwise.bots.library import PackLibrary
from askwise.bots.runtime.workshop import DOLLARS
from askwise.bots.settings import Settings
from askwise.bots.slack import api as slack
from askwise.bots.slack.manifest import SCOPES
from askwise.bots.telegram import api as telegram
from askwise.dialogue.texts import Texts
from askwise.engines.errors import AskwiseError
from askwise.engines.models.base import ModelError, Prompt
from askwise.engines.models.line_up import line_up
from askwise.engines.negotiation.engine import SentimentEngine
from askwise.storage.meters import DAY


@dataclass(frozen=True)
class Finding:
    level: Literal["ok", "note", "fault"]
    text: str


Findings = AsyncIterator[Finding]


async def _settings(settings: Settings) -> Findings:
    known = [f"ASKWISE_{name.upper()}" for name in Settings.model_fields]
    given = {name.upper() for name in (*os.environ, *dotenv_values(".env", encoding="utf-8-sig"))}
    for name in sorted(name for name in given - set(known) if name.startswith("ASKWISE_")):
        [nearest] = difflib.get_close_matches(name, known, n=1, cutoff=0)
        yield Finding("fault", f"{name} is not a setting. The nearest is {nearest}.")
    Texts(settings.texts)
    if not (settings.slack_bot_token or settings.telegram_token):
        yield Finding("note", "No platform has a token. `askwise serve` says how to get one.")


async def _database(settings: Settings) -> Findings:
    store = await settings.open_store()
    try:
        yield Finding("ok", f"{store.database.name} opens with its key.")
        if count := await store.count_set_aside():
            fix = "Their cause is in the log; `askwise database retry` tries them again."
            yield Finding("note", f"Events set aside because they kept failing: {count}. {fix}")
        if settings.language_models:
            spent = await store.meters.reading(DOLLARS, DAY)
            cap = f"${settings.daily_budget:.2f} (ASKWISE_DAILY_BUDGET)"
            yield Finding("ok", f"Models have cost ${spent:.2f} today, of {cap}.")
    finally:
        await store.close()


async def _packs(settings: Settings) -> Findings:
    library = PackLibrary.for_server(settings)
    for pack in await asyncio.to_thread(lambda: [*library.games().values(), library.support()]):
        size = f"{len(pack.possibilities):,} possibilities, {len(pack.questions):,} questions"
        yield Finding("ok", f"{pack.name}: {size}.")


async def _embedded(settings: Settings) -> Findings:
    library = PackLibrary.for_server(settings)
    await SentimentEngine(settings).load()
    await asyncio.to_thread(library.judge().load)
    yield Finding("ok", "They are downloaded, and they run.")


class Greeting(BaseModel):
    word: str


async def _language_models(settings: Settings) -> Findings:
    models = line_up(settings)
    try:
        for model in models:
            try:
                await model.ask(Prompt("Reply with one word.", "Hello", max_tokens=20), Greeting)
            except ModelError as error:
                yield Finding("fault", f"{model.name} did not answer: {error}.")
            else:
                yield Finding("ok", f"{model.name} answers.")
    finally:
        await models.close()


async def _slack(settings: Settings) -> Findings:
    if not settings.slack_bot_token:
        return
    if settings.slack_bot_token.get_secret_value().startswith("xapp-"):
        raise AskwiseError(
            "ASKWISE_SLACK_BOT_TOKEN holds an app-level token (xapp-…), which goes in "
            "ASKWISE_SLACK_APP_TOKEN. The bot token starts with xoxb-."
        )
    async with slack.SlackApi(
        settings.slack_bot_token.get_secret_value(), settings.slack_api_url
    ) as api:
        try:
            identity = await slack.answer(api.web.auth_test())
        except UndeliverableError as error:
            fix = "Copy the Bot User OAuth Token from the app's OAuth & Permissions page."
            raise AskwiseError(f"ASKWISE_SLACK_BOT_TOKEN was refused ({error}). {fix}") from None
        yield Finding("ok", f"Signed in to {identity['team']} as {identity['user']}.")
        granted = {scope.strip() for scope in identity.headers.get("x-oauth-scopes", "").split(",")}
        if missing := [scope for scope in SCOPES if scope not in granted]:
            fix = "Paste in the manifest that `askwise manifest` prints, and reinstall the app."
            yield Finding("fault", f"The app lacks {', '.join(missing)}. {fix}")
        fix = "Under Basic Information, make an App-Level Token with the connections:write scope."
        if token := settings.slack_app_token:
            try:
                await slack.answer(
                    api.web.apps_connections_open(app_token=token.get_secret_value())
                )
            except UndeliverableError as error:
                yield Finding("fault", f"ASKWISE_SLACK_APP_TOKEN was refused ({error}). {fix}")
        elif not settings.slack_signing_secret:
            yield Finding("fault", f"ASKWISE_SLACK_APP_TOKEN is not set. {fix}")


async def _telegram(settings: Settings) -> Findings:
    if not settings.telegram_token:
        return
    token = settings.telegram_token.get_secret_value().strip()
    async with telegram.open_bot(f"{settings.telegram_api_url.rstrip('/')}/bot{token}") as bot:
        try:
            me = await telegram.answer(bot.get_me())
        except UndeliverableError:
            fix = "Send /token to @BotFather for the right one."
            raise AskwiseError(f"ASKWISE_TELEGRAM_TOKEN was refused. {fix}") from None
    yield Finding("ok", f"Signed in as @{me.username}.")
    if not me.can_read_all_group_messages:
        yield Finding(
            "note",
            "Privacy mode is on. Games work; to watch a group or answer in a help group, make the "
            "bot an admin there, or send /setprivacy to @BotFather and add it to the group again.",
        )
    if not settings.offers("support", "telegram"):
        yield Finding(
            "note",
            "/support is off until ASKWISE_TELEGRAM_SUPPORT names its chats, or is * for all. "
            "/settings in a chat shows its id.",
        )


_CHECKS: dict[str, Callable[[Settings], Findings]] = {
    "Settings": _settings,
    "Database": _database,
    "Packs": _packs,
    "Embedded models": _embedded,
    "Language models": _language_models,
    "Slack": _slack,
    "Telegram": _telegram,
}


async def examine(settings: Settings) -> AsyncIterator[tuple[str, Finding]]:
    for part, check in _CHECKS.items():
        try:
            async for finding in check(settings):
                yield part, finding
        except AskwiseError as error:
            yield part, Finding("fault", str(error))
        except TryLaterError:
            yield part, Finding("fault", "It cannot be reached. Check the network, then try again.")
