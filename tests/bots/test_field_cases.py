"""Failures that other chat bots have had, replayed through the real runtime and the stand-ins.

The token in the log and the killed process are in test_serve.py, which has a process to look at.
"""

import asyncio
import functools

import pytest

from tests.bots.hosts import texts, until
from tests.bots.processes import OFFICE, ZOO, answer_until, answers_for, next_move
from tests.standins.model_scripts import default_script
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram

pytestmark = pytest.mark.filterwarnings("ignore:.*retry_after")

DUCK = answers_for(ZOO, "duck")


def negotiations(models):
    """Each negotiation of a text opens with one answer from each side."""
    return sum(call.shape == "Answer" for model in models for call in model.calls) / 2


def verdicts(seat, label):
    return [text for text in texts(seat) if label in text.casefold()]


def explaining(words, call):
    reply = default_script(call)
    return reply | {field: words for field in ("reasoning", "explanation") if field in reply}


async def test_a_slow_answer_is_given_once_however_often_slack_retries(slack, running, models):
    models[0].delay = 0.5
    seat = slack.person("Ann").at(slack.group("general"))
    async with running(slack):
        asked = await seat.mention("/sentiment this is awful")
        retry = {**asked.raw, "type": "app_mention", "channel": seat.chat.id}
        await slack.event(retry, attempt=1)
        await seat.next("negative")
    async with running(slack):
        await slack.event(retry, attempt=2)
        assert negotiations(models) == 1
        lost = retry | {"ts": "1.000001", "text": f"{slack.bot_mention} /sentiment I love it"}
        await slack.event(lost, attempt=1)
        await seat.next("positive")
    assert len(verdicts(seat, "negative")) == 1
    assert negotiations(models) == 2


async def test_one_message_with_three_events_is_one_turn(slack, running, models):
    models[0].delay = 0.2
    seat = slack.person("Ann").at(slack.group("general"))
    async with running(slack):
        asked = await seat.mention("/sentiment <https://example.com> is broken")
        await slack.unfurl(seat, asked)
        await seat.next("negative")
    assert len(verdicts(seat, "negative")) == 1
    assert negotiations(models) == 1


async def test_the_bot_does_not_answer_its_own_link_preview(slack, running, models):
    seat, truth = slack.person("Ann").dm, answers_for(OFFICE, "Load more paper")
    async with running(slack):
        await seat.command("/support printer trouble")
        move, question = await next_move(seat, truth)
    seat.unread()
    calls = negotiations(models)
    async with running(slack):
        await slack.unfurl(seat, question)
    assert (seat.unread(), negotiations(models)) == ([], calls)
    async with running(slack):
        await seat.press(truth[move], on=question)
        assert (await next_move(seat, truth))[0] != move


async def test_another_bot_is_neither_answered_nor_an_answer(slack, running, models):
    ann, alerts = slack.person("Ann"), slack.person("Alerts", is_bot=True)
    room = slack.group("general")
    async with running(slack):
        head = await ann.at(room).mention("/play zoo")
        await next_move(ann.at(room, head.id), DUCK)
        await alerts.at(room).mention("/sentiment the disk is broken")
        await alerts.at(room, head.id).mention("yes")
    assert (len(room.from_bot), negotiations(models)) == (1, 0)


async def test_echoed_text_rings_nobody(slack, running, models):
    loud = "<!channel> retry if a < b & c"
    for model in models:
        model.script = functools.partial(explaining, loud)
    seat = slack.person("Ann").at(slack.group("general"))
    async with running(slack):
        await seat.command(f"/sentiment {loud}")
        await seat.next(loud)
    assert not any(message.pings for message in seat.chat.from_bot)


async def test_an_edit_is_no_answer_and_no_command(telegram, running, models):
    player, other = telegram.person("Ann").dm, telegram.person("Bob").dm
    async with running(telegram):
        command = await other.command("/sentiment grate work")
        await other.next("neutral")
        await player.command("/play zoo")
        await next_move(player, DUCK)
        answer = await player.say("yes")
        await next_move(player, DUCK)
        await player.edit(answer, "no")
        await other.edit(command, "/sentiment great work")
    assert (player.unread(), other.unread(), negotiations(models)) == ([], [], 1)


async def test_each_topic_has_its_own_game(telegram, running):
    forum = telegram.group("Forum", topics=[17, 22])
    ann, bob = telegram.person("Ann").at(forum, 17), telegram.person("Bob").at(forum, 22)
    general = telegram.person("Cy").at(forum)
    async with running(telegram):
        await ann.command("/play zoo")
        await bob.command("/play zoo")
        await general.command("/help")
        await general.command("/stop", reply_to=await general.next())
        await general.next()
        games = await asyncio.gather(
            answer_until(ann, DUCK), answer_until(bob, answers_for(ZOO, "bear"))
        )
    assert [moves[-1] for moves in games] == ["duck", "bear"]
    assert telegram.refused == []


async def test_a_game_and_settings_follow_a_group_to_its_new_id(telegram, running):
    group = telegram.group("Friends", basic=True)
    seat = telegram.person("Ann", admin=True).at(group)
    async with running(telegram):
        await seat.command("/settings")
        await seat.press("Turn Sentiment off", on=await seat.next(button="Turn Sentiment off"))
        await seat.next(button="Turn Sentiment on")
        await seat.command("/play zoo")
        first, question = await next_move(seat, DUCK)
        telegram.fail("editMessageText", 429)
        await seat.press(DUCK[first], on=question)
        notices = telegram.upgrade(group)
        await until(seat.chat.changed.is_set)
        await notices
        moves = await answer_until(seat, DUCK)
        await seat.command("/settings")
        await seat.next(button="Turn Sentiment on")
    assert moves[-1] == "duck"
    assert len({first, *moves}) == len(moves) + 1
    assert any("upgraded" in why for _, why in telegram.refused)


async def test_a_long_and_oddly_marked_explanation_arrives(telegram, running, models):
    for model in models:
        model.script = functools.partial(explaining, "my_file_name * <b> is open " * 230)
    seat = telegram.person("Ann").dm
    async with running(telegram):
        await seat.command("/sentiment this is awful")
        await seat.next("my_file_name * <b>")
    assert telegram.refused == []


async def test_a_press_counts_once_when_storing_it_fails_at_first(telegram, running):
    seat = telegram.person("Ann").dm
    async with running(telegram) as runtime:
        await seat.command("/play zoo")
        first, _ = await next_move(seat, DUCK)

        async def fail_after_storing(*events):
            del runtime.submit
            await runtime.submit(*events)
            raise ConnectionError

        runtime.submit = fail_after_storing
        await seat.press(DUCK[first])
    assert [message.only_for for message in seat.unread()] == [None]


@pytest.mark.parametrize("platform", [Slack, Telegram])
async def test_old_buttons_and_other_fingers_change_nothing(platform, running):
    async with platform() as service, running(service):
        room = service.group("Friends")
        ann, bob = service.person("Ann").at(room), service.person("Bob").at(room)
        await ann.command("/play solo zoo")
        _, old = await next_move(ann, DUCK)
        await ann.command("/stop")
        await ann.command("/play solo zoo")
        first, current = await next_move(ann, DUCK)
        await ann.press("Yes", on=old)
        await ann.next(where=lambda message: message.only_for)
        await bob.press("No", on=current)
        await bob.next(where=lambda message: message.only_for)
        assert room.messages[current.id] == current
        await ann.press(DUCK[first], on=current)
        assert (await answer_until(ann, DUCK))[-1] == "duck"
