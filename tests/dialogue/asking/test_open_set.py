"""Games with a language model, through the real SDK."""

from typing import ClassVar

import pytest

from askwise.engines.packs.load import load_pack
from tests.dialogue.asking.open_games import MOVES, play, thinking_of
from tests.standins.knowing import Knowing, zoo
from tests.standins.models import Fault


async def test_a_game_with_no_pack_is_won_in_one_message_and_few_calls(start, model, hidden):
    ann, answer = (await start()).person(), thinking_of(hidden, "beast 7")
    [reply] = await ann.say("/play beasts")
    assert "language model" in reply.footer
    while reply.kind in MOVES:
        [reply] = await ann.press(answer(reply).title())
    assert (reply.kind, reply.subject, len(ann.seen)) == ("solved", "beast 7", 1)
    assert 1 < len(model.calls) <= 14
    assert (await ann.press("Play again"))[0].footer.startswith("Theme: beasts")


async def test_it_goes_on_where_the_pack_runs_out_and_not_before(start, model, hidden, pets):
    ann = (await start()).person()
    end, _ = await play(ann, "/play", thinking_of(load_pack(pets), "cat"))
    assert (end.subject, model.calls) == ("cat", [])
    end, moves = await play(ann, "/play", thinking_of(hidden, "beast 9"))
    assert (end.kind, end.subject) == ("solved", "beast 9")
    assert "kind" not in moves[0]


class Repeating:
    """It offers the same things, and the same questions in other words."""

    WORDINGS: ClassVar = [
        ["Can it fly?", "Does it have fur?", "Is it alive?"],
        ["Is it able to fly?", "Is it furry?", "can it FLY"],
        ["Is it capable of flight?", "Is it a living thing?", "Does it have any fur?"],
    ]

    def __init__(self):
        self.calls = 0

    def __call__(self, call):
        first, self.calls = call.material["first_new_question"], self.calls + 1
        texts = self.WORDINGS[min(self.calls, 3) - 1]
        names = [f"{'The ' * (self.calls % 2)}thing {n}" for n in range(12 + 4 * self.calls)][-20:]
        rows = [
            {"id": 0, "name": name, "yes": [first + n % 3], "no": [first + (n + 1) % 3]}
            for n, name in enumerate(names)
        ]
        questions = [{"id": n, "text": text} for n, text in enumerate(texts, first)]
        return {"shortlist": names, "questions": questions, "rows": rows, "coverage": 40}


async def test_a_model_that_repeats_itself_is_not_followed_and_the_game_ends(start, model):
    ann, model.script = (await start()).person(), Repeating()
    end, moves = await play(ann, "/play gadgets", lambda _: "no")
    assert (end.kind, len(moves)) == ("gave_up", 20)
    assert len({move.removeprefix("The ") for move in moves}) == 20
    assert len([move for move in moves if "thing " not in move]) <= 3
    assert len(model.calls) <= 14
    assert not any("Yes" in message.labels for message in ann.seen)
    assert (await ann.say("/play"))[0].title == "Question 1 of 20"


@pytest.mark.parametrize("method", ["askwise", "paper"])
@pytest.mark.parametrize("fault", [Fault.ONLY_THINKING, Fault.RUBBISH])
async def test_a_model_that_says_nothing_costs_no_turn(start, model, method, fault):
    ann = (await start(question_method=method)).person()
    working, model.script = model.script, lambda _: fault
    [sorry] = await ann.say("/play beasts")
    assert (sorry.kind, ann.seen[-1].labels) == ("notice", ["Try again", "Stop"])
    assert (await ann.press("Try again"))[0].text == sorry.text
    model.script = working
    assert (await ann.say("again"))[0].title == "Question 1 of 20"


async def test_when_the_model_fails_the_table_goes_on_and_no_answer_is_lost(start, model, hidden):
    here, answer = await start(), thinking_of(hidden, "beast 11")
    ann, working = here.person(), model.script
    await ann.say("/play beasts")
    model.script = lambda _: Fault.EMPTY
    last, moves = await play(ann, answer(ann.seen[-1].reply), answer, most=5, slowly=True)
    assert last.title == "Question 7 of 20"
    await here.restart()
    model.script = working
    end, more = await play(ann, answer(last), answer, slowly=True)
    assert end.subject == "beast 11"
    assert not set(moves) & set(more)


async def test_undo_takes_an_answer_back_in_an_open_game(start, hidden):
    ann, answer = (await start()).person(), thinking_of(hidden, "beast 20")
    last, moves = await play(ann, "/play beasts", lambda _: "no", most=4)
    for move in reversed(moves):
        [last] = await ann.say("/undo")
        assert last.subject == move
    assert (await play(ann, answer(last), answer))[0].subject == "beast 20"


async def test_without_a_model_or_with_the_open_set_off_an_unknown_theme_is_refused(
    world, start, model, pets
):
    for here in (await world([pets]), await start(open_set=False)):
        assert "don't have that theme" in (await here.person().say("/play beasts"))[0].text
    assert not model.calls


async def test_the_papers_method_makes_its_43_calls_and_reuses_its_tree(start, model, tmp_path):
    path = zoo(tmp_path, things=40)
    pack = load_pack(path)
    model.script, answer = Knowing(pack, careless=False), thinking_of(pack, "beast 5")
    ann = (await start(path, question_method="paper")).person()
    [first] = await ann.say("/play")
    assert len(model.calls) == 1 + 6 + 36
    [second] = await ann.say(answer(first))
    assert len(model.calls) <= 43 + 36
    assert (await play(ann, answer(second), answer))[0].subject == "beast 5"


async def test_under_the_papers_method_one_mistake_loses_and_a_failure_falls_to_the_table(
    start, model, pets
):
    pack = load_pack(pets)
    model.script, answer = Knowing(pack), thinking_of(pack, "dog")
    ann = (await start(question_method="paper")).person()
    [first] = await ann.say("/play")
    end, _ = await play(ann, {"yes": "no", "no": "yes"}[answer(first)], answer)
    assert end.kind == "gave_up"
    model.script = lambda _: Fault.REFUSAL
    stranger = ann.world.person("bob", space="elsewhere")
    assert (await play(stranger, "/play", answer))[0].subject == "dog"


async def test_the_papers_open_set_is_renewed_until_it_holds_the_thing(start, model, hidden):
    ann = (await start(question_method="paper")).person()
    end, _ = await play(ann, "/play beasts", thinking_of(hidden, "beast 77"))
    assert end.subject == "beast 77"
    assert sum(call.shape == "Candidates" for call in model.calls) > 1
