"""Failures that other chat bots have had, replayed through the real runtime and the stand-ins.

The token in the log and the killed process are in test_serve.py, which has a process to look at.
"""

import asyncio
import copy
import functools

import pytest

from askwise.bots.hosting.registry import with_tokens
from tests.bots.hosts import settings_for, texts, until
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


async def help_channel(service):
    room = service.group("help")
    admin = service.person("Ada", admin=True).at(room)
    await admin.command("/support channel on")
    await admin.next()
    return room


async def test_a_forwarded_problem_opens_a_case(slack, running):
    async with running(slack):
        room, ann = await help_channel(slack), slack.person("Ann")
        post = await ann.at(room).send(
            attachments=[{"is_share": True, "text": "my printer is dead"}]
        )
        await ann.at(room, post.id).next(button="Yes")


@pytest.mark.parametrize("text", ["/stop", "no", "No, nobody else can print either", "person"])
@pytest.mark.parametrize("platform", [Slack, Telegram])
async def test_a_forward_is_no_answer_and_no_command(platform, running, text):
    origin = {"type": "hidden_user", "date": 1, "sender_user_name": "Bob"}
    forwards = {
        Slack: {"attachments": [{"is_share": True, "text": text}]},
        Telegram: {"text": text, "forward_origin": origin},
    }
    async with platform() as service, running(service):
        seat = service.person("Ann").dm
        await seat.command("/support my printer is dead")
        asked = await seat.next(button="Yes")
        await seat.send(**forwards[platform])
        again = await seat.next(button="Yes")
    assert again.text.splitlines()[0] == asked.text.splitlines()[0]


async def test_a_form_opens_a_case_only_in_a_help_channel(slack, running):
    ann, watched = slack.person("Ann", admin=True), slack.group("general")
    form = f"Request by <@{ann.id}>\n*Describe it*\nmy printer is dead"
    async with running(slack) as runtime:
        await ann.at(watched).command("/sentiment watch")
        await ann.at(watched).next("tracking")
        await runtime.running.drain()
        jobs = runtime.running.counts["jobs_done"]
        await slack.workflow(watched, form)
        await runtime.running.drain()
        assert (len(watched.from_bot), runtime.running.counts["jobs_done"]) == (1, jobs)
        room = await help_channel(slack)
        thread = ann.at(room, (await slack.workflow(room, form)).id)
        moves = await answer_until(thread, answers_for(OFFICE, "Load more paper"))
    assert moves[-1] == "Load more paper"


@pytest.mark.parametrize("platform", [Slack, Telegram])
@pytest.mark.parametrize("line", ["", "/play zoo", "/support printer trouble"])
async def test_a_voice_note_is_declined_and_answers_nothing(platform, running, line):
    async with platform() as service:
        seat = service.person("Ann").dm
        async with running(service):
            if line:
                await seat.command(line)
                await seat.next(button="Yes")
        seat.unread()
        async with running(service):
            await seat.speak()
    [note] = seat.unread()
    assert "can't listen" in note.text
    assert "type" in note.text


async def test_a_voice_note_cannot_be_labelled(telegram, running):
    seat = telegram.person("Ann").at(telegram.group("Friends"))
    async with running(telegram):
        await seat.command("/sentiment", reply_to=await seat.speak())
        await seat.next("can't listen")


@pytest.mark.parametrize("platform", [Slack, lambda: Telegram(privacy_mode=False)])
async def test_an_overheard_voice_note_gets_no_reply(platform, running):
    async with platform() as service, running(service):
        room = await help_channel(service)
        await service.person("Ann").at(room).speak()
    assert len(room.from_bot) == 1


async def test_in_a_cases_thread_only_a_clip_for_the_bot_is_declined(slack, running):
    async with running(slack):
        room, ann, bob = await help_channel(slack), slack.person("Ann"), slack.person("Bob")
        head = await ann.at(room).say("my printer is dead")
        user, colleague = ann.at(room, head.id), bob.at(room, head.id)
        await user.next(button="Yes")
        await colleague.speak()
        await user.speak()
        await user.next("can't listen")
        await colleague.say("I will come over and look at it")
        await user.speak()
    assert [m.only_for for m in room.from_bot if "can't listen" in m.text] == [ann]


async def test_a_command_in_a_group_is_answered_but_once_for_a_crowd(telegram, running):
    room = telegram.group("Friends")
    ann, *crowd = (telegram.person(f"P{n}").at(room) for n in range(6))
    async with running(telegram) as runtime:
        await ann.command("/play zoo")
        for notes in 1, 2:
            move, question = await next_move(ann, DUCK)
            for seat in crowd:
                await seat.command("/play")
            await runtime.running.drain()
            assert sum("game is on" in text for text in texts(ann)) == notes
            await ann.press(DUCK[move], on=question)
        await crowd[0].command("/stop")
        await ann.command("/stop")
        await ann.command("/play solo zoo")
        await ann.next("stopped")
        _, question = await next_move(ann, DUCK)
        asked = await crowd[0].command("/undo", reply_to=question)
        await ann.next(where=lambda message: message.reply_to == asked.id)


async def test_typed_answers_count_in_a_group_dm(slack, running):
    seat = slack.person("Ann").at(slack.group_dm())
    async with running(slack):
        thread = seat.person.at(seat.chat, (await seat.mention("/play zoo")).id)
        first, _ = await next_move(thread, DUCK)
        await thread.say(DUCK[first])
        assert (await next_move(thread, DUCK))[0] != first
        await seat.command("/support printer trouble")
        await seat.next(button="Yes")


async def test_an_app_without_the_group_dm_scopes_still_works(slack, running):
    slack.manifest = copy.deepcopy(slack.manifest)
    for names in (
        slack.manifest["oauth_config"]["scopes"]["bot"],
        slack.manifest["settings"]["event_subscriptions"]["bot_events"],
    ):
        names[:] = [name for name in names if "mpim" not in name]
    ann = slack.person("Ann")
    async with running(slack):
        await ann.at(slack.group_dm()).command("/support printer trouble")
        await ann.dm.next(button="Yes")
    [platform] = with_tokens(settings_for(slack))
    [advice] = [finding async for finding in platform.examine() if finding.level != "ok"]
    assert (advice.level, "mpim:history" in advice.text) == ("note", True)
