"""Games whose players are quicker than their language model."""

import asyncio
import io
import json

from askwise.bots.local.jsonl import serve_lines
from askwise.bots.runtime import Runtime
from askwise.bots.runtime.library import PackLibrary
from askwise.bots.settings import load_settings
from askwise.dialogue.core.events import Said
from tests.dialogue.asking.open_games import MOVES, play, thinking_of


async def test_the_cache_covers_a_repeated_game_at_any_pace_but_only_in_its_scope(
    start, model, hidden
):
    here, answer = await start(), thinking_of(hidden, "beast 50")
    model.delay = 0.2
    _, first = await play(here.person("ann"), "/play beasts", answer)
    await here.settle()
    calls = len(model.calls)
    _, second = await play(here.person("bob"), "/play Beasts", answer)
    await here.settle()
    assert (second, len(model.calls)) == (first, calls)
    await here.person("eve", space="elsewhere").say("/play beasts")
    assert len(model.calls) == calls + 1


async def test_a_slow_model_holds_up_neither_the_table_nor_stop(start, model, hidden, monkeypatch):
    monkeypatch.setattr("askwise.bots.runtime.DRAIN_SECONDS", 0)
    here, answer = await start(), thinking_of(hidden, "beast 3")
    ann = here.person()
    await ann.say("/play beasts")
    model.delay = 500
    _, moves = await play(ann, answer(ann.seen[-1].reply), answer, most=2)
    assert len(moves) == 2
    async with asyncio.timeout(20):
        await here.runtime.submit(ann.event(Said(text="/play birds")))
        await here.runtime.submit(ann.event(Said(text="/stop")))
        while ann.seen[-1].reply.text != "Game stopped.":
            await asyncio.sleep(0.01)
    await here.runtime.stop()


async def test_each_json_line_gets_its_move_though_it_outruns_the_model(model, pets):
    model.delay = 0.1
    settings, sink = load_settings(**model.settings, messages_per_minute=0), io.StringIO()
    lines = [json.dumps({"user": "u", "text": text}) for text in ["/play beasts", *["no"] * 12]]
    runtime = Runtime(settings, library=PackLibrary(settings, [pets], [pets]))
    await asyncio.to_thread(serve_lines, runtime, lines, sink)
    answers = [json.loads(line)["replies"] for line in sink.getvalue().splitlines()]
    assert [[reply["kind"] in MOVES for reply in each] for each in answers] == [[True]] * 13
    assert len({call.user for call in model.calls}) == len(model.calls)
