"""What the runtime relies on in both adapters."""

import aiohttp
import pytest

from askwise.bots.adapter import TryLaterError
from askwise.dialogue.core.replies import Button
from tests.bots.hosts import serving, settings_for, until

pytestmark = pytest.mark.filterwarnings("ignore:.*retry_after")


@pytest.fixture(params=["slack", "telegram"])
def service(request, slack, telegram):
    return slack if request.param == "slack" else telegram


@pytest.mark.parametrize("skew", [-3600, 3600])
async def test_messages_both_ways_are_dated_by_the_platforms_clock(service, bot, ann, skew):
    service.faults.skew = skew
    await ann.dm.say("hello")
    asked = await bot.reply("One?")
    await ann.dm.say("yes")
    answered = bot.last.at
    service.faults.skew += 100
    await bot.reply("Two?", replaces=asked)
    posted, edited = bot.shown
    assert posted <= answered < edited <= service.now()
    assert posted == pytest.approx(service.now() - 100, abs=60)


@pytest.mark.parametrize(("status", "maybe_sent"), [(429, False), (500, True), (504, True)])
async def test_a_servers_error_may_hide_a_post(service, bot, ann, status, maybe_sent):
    await ann.dm.say("hello")
    for method in "chat.postMessage", "sendMessage":
        service.fail(method, status)
    with pytest.raises(TryLaterError, match=f"HTTP {status}") as failure:
        await bot.reply("Hi")
    assert (failure.value.maybe_sent, bot.shown) == (maybe_sent, [])


async def test_a_broken_connection_may_hide_a_post_and_a_refused_one_cannot(service, bot, ann):
    await ann.dm.say("hello")
    for method in "chat.postMessage", "sendMessage":
        service.fail(method, service.HANG_UP)
    with pytest.raises(TryLaterError, match="Disconnected") as failure:
        await bot.reply("Hi")
    assert failure.value.maybe_sent
    async with service.unreachable():
        with pytest.raises(TryLaterError, match=aiohttp.ClientConnectorError.__name__) as failure:
            await bot.reply("Hi")
    assert not failure.value.maybe_sent


@pytest.mark.parametrize("language", ["pt-BR", ""])
async def test_every_event_has_its_users_language_at_no_extra_call(service, bot, ann, language):
    ann.language = language
    await ann.dm.say("olá")
    await ann.dm.command("/play")
    await bot.reply("Is it?", buttons=((Button(label="Yes", data="yes"),),))
    await ann.dm.press("Yes")
    assert [event.language for event in bot.events.values()] == [language] * 3
    assert len(service.called("users.info")) <= 1


@pytest.mark.parametrize(
    ("allowed", "limited"), [("", ("-100",)), ("7", ("7", "-100")), ("*", None)]
)
async def test_each_platform_takes_its_own_team_chats_and_telegram_limits_support(
    service, slack, allowed, limited
):
    settings = settings_for(service, support_teams="C1,-100", telegram_support=allowed)
    async with serving(settings) as bot:
        await until(service.connected.is_set)
    assert bot.rules.team_chats == (("C1",) if service is slack else ("-100",))
    assert bot.rules.limited.get("support") == (None if service is slack else limited)
    assert bot.rules.unlisted == (() if service is slack or allowed else ("support",))
