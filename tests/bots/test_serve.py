"""The whole path: `askwise serve` as a process, between all four stand-ins."""

import asyncio

import pytest

from tests.bots.processes import OFFICE, ZOO, BotProcess, answer_until, answers_for
from tests.standins.models import AnthropicStandIn, OpenAIStandIn
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram


async def test_sentiment_a_game_and_support_across_a_restart(tmp_path):
    async with (
        Slack() as slack,
        Telegram() as telegram,
        OpenAIStandIn() as openai,
        AnthropicStandIn() as anthropic,
    ):
        slack.patience = telegram.patience = 180
        env = slack.env | telegram.env | openai.environment | anthropic.environment
        async with BotProcess(tmp_path, env | {"ASKWISE_LOG_LEVEL": "DEBUG"}) as bot:
            ann = slack.person("Ann").at(slack.group("general"))
            await ann.command("/sentiment I love the new build")
            verdict = await ann.next("positive")
            assert verdict.only_for is ann.person
            for provider in openai, anthropic:
                assert {"Answer", "Review"} <= {call.shape for call in provider.calls}
                assert provider.calls[-1].model in verdict.text

            plans = [
                (telegram.person("Bob").dm, "/play zoo", ZOO, "otter"),
                (slack.person("Cy").dm, "/support printer trouble", OFFICE, "Load more paper"),
                (telegram.person("Di").dm, "/support printer trouble", OFFICE, "Load more paper"),
            ]
            begun = []
            for seat, command, table, target in plans:
                await seat.command(command)
                begun.append(await answer_until(seat, answers_for(table, target), turns=1))

            assert await bot.stop() == 0
            await bot.start()

            for (seat, _, table, target), first in zip(plans, begun, strict=True):
                moves = first + await answer_until(seat, answers_for(table, target))
                assert moves[-1] == target
                assert len(set(moves)) == len(moves)
                await seat.next(where=lambda message: "Yes" not in message.buttons)
            assert await bot.stop() == 0

        assert slack.refused == []
        assert [method for method, why in telegram.refused if method != "getUpdates"] == []
        secrets = slack.bot_token, slack.app_token, telegram.token, "new build", "printer trouble"
        assert [secret for secret in (*secrets, "Traceback") if secret in bot.log] == []


@pytest.mark.parametrize(("token", "advice"), [("", "/newbot"), ("4242:revoked", "/token")])
async def test_a_missing_or_refused_token_ends_with_advice(tmp_path, token, advice):
    async with Telegram() as telegram:
        env = telegram.env | {"ASKWISE_TELEGRAM_TOKEN": token, "ASKWISE_LOG_LEVEL": "DEBUG"}
        async with BotProcess(tmp_path, env) as bot:
            assert await asyncio.wait_for(bot.process.wait(), 120) == 2
    assert advice in bot.log
    assert "revoked" not in bot.log
    assert "Traceback" not in bot.log


async def test_a_press_survives_a_kill_just_after_it_was_confirmed(tmp_path):
    truth = answers_for(ZOO, "duck")
    async with Telegram() as telegram, BotProcess(tmp_path, telegram.env) as bot:
        telegram.patience = 180
        seat = telegram.person("Ann").dm
        await seat.command("/play zoo")
        await seat.next(button="Yes")
        telegram.fail("editMessageText", 500, times=1000)
        first = next(question for question in truth if question in seat.visible[-1].text)
        await seat.press(truth[first])
        await bot.kill()
        telegram.recover()
        await bot.start()
        moves = await answer_until(seat, truth)
    assert moves[-1] == "duck"
    assert first not in moves
