import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from askwise.engines.reading.people import wants_person
from askwise.engines.reading.replies import (
    LONGEST_REPLY,
    UNCLEAR,
    Intent,
    Reading,
    read_reply,
)
from askwise.engines.reading.words import Words
from askwise.engines.uot.moves import Answer, Move

LIGHT = Move("question", "light", "Is the printer's light on?")
FIX = Move("guess", "jam", "Paper is jammed")


def answer(value):
    return Reading(Intent.ANSWER, Answer(value))


class NoJudge:
    def answer(self, question, statement, words):
        raise AssertionError(f"a model was asked about {statement!r}")


@pytest.mark.parametrize(
    ("meaning", "texts"),
    [
        (
            "yes",
            ["yes", "Y", "YESSS!!", "um, yeah", "👍🏽", ":+1::skin-tone-3:", "ｙｅｓ", "yes yes"],
        ),
        ("yes", ["Yes, it's green", "yep it is on", "it is", "\ufeffyes\r\n", "*yes*"]),
        ("probably", ["probably", "I think so.", "kind of"]),
        ("dont_know", ["don't know", "don’t know", "no idea", "🤷‍♀️", "yes and no"]),
        ("dont_know", ["I'm not sure if it's on", "maybe"]),
        ("probably_not", ["probably not", "I don't think so", "not really"]),
        ("no", ["no", "nooo", "Nope.", "no it's off", "❌", ":-1:", "still nothing", "no thanks"]),
    ],
)
def test_plain_answers_need_no_model(words, meaning, texts):
    for text in texts:
        assert read_reply(LIGHT, text, words, NoJudge()) == answer(meaning), text


@pytest.mark.parametrize("value", Answer)
def test_an_answers_own_name_is_read(words, value):
    assert read_reply(LIGHT, value.value, words) == answer(value)


def test_reading_words_imports_no_model():
    modules = "askwise.engines.reading.message, askwise.engines.reading.openings"
    code = f"import sys, {modules}; print('onnxruntime' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


@pytest.mark.parametrize(
    "text", ["yesterday it was blinking", "another cable is plugged in", "nobody knows", "", "…"]
)
@pytest.mark.parametrize(
    "question",
    [
        LIGHT.text,
        "Is the printer's power light on?",
        "Is the light on?",
        "Is the power LED on the printer lit?",
        "Are the printer's lights and screen all dark?",
        "Is the printer turned on?",
        "Printer light on?",
    ],
)
def test_yes_and_no_are_not_found_inside_other_words(words, judge, question, text):
    move = Move("question", "light", question)
    assert read_reply(move, text, words) == UNCLEAR
    assert read_reply(move, text, words, judge) == UNCLEAR


@pytest.mark.parametrize("text", ["on", "non", "noon", "year", "yes no", "no yes", "Right side"])
def test_near_misses_are_unclear(words, text):
    assert read_reply(LIGHT, text, words) == UNCLEAR


@pytest.mark.parametrize(
    ("intent", "texts"),
    [
        (Intent.HELP, ["how do I check that?", "?", "what's that", "I don't know how to check"]),
        (Intent.HELP, ["I'm not sure what that is. Can you help?", "where is the light"]),
        (Intent.PERSON, ["human", "a real person please", "Can I talk to someone?"]),
        (Intent.PERSON, ["No, this is useless, get me a human", "I want to speak to an agent"]),
        (Intent.UNDO, ["undo", "go back please", "oops"]),
        (Intent.STOP, ["stop", "Never mind, thanks", "cancel"]),
    ],
)
@pytest.mark.parametrize("move", [LIGHT, FIX])
def test_wishes(words, move, intent, texts):
    for text in texts:
        assert read_reply(move, text, words, NoJudge()) == Reading(intent), text


@pytest.mark.parametrize(
    "text",
    [
        "it won't stop blinking",
        "the light is on the back",
        "I don't need to talk to a person",
        "someone switched it off",
        "I need the agent installed",
    ],
)
def test_the_words_of_a_wish_inside_a_statement_are_no_wish(words, text):
    assert read_reply(LIGHT, text, words) == UNCLEAR


def test_a_person_may_be_what_the_game_asks_about(words):
    assert read_reply(Move("question", "p", "Is it a person?"), "a person", words) == UNCLEAR


def test_an_opening_can_ask_for_a_person(words):
    assert wants_person(words.parse("My laptop is broken. I need to talk to a technician."), words)
    assert not wants_person(words.parse("Someone has taken my laptop"), words)
    assert not wants_person(words.parse("I need someone's calendar"), words)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("sorry, I meant no", Answer.NO),
        ("Oops, I meant to say yes!", Answer.YES),
        ("no wait, I meant yes", Answer.YES),
        ("correction: not sure", Answer.DONT_KNOW),
        ("I meant no for the last one", Answer.NO),
    ],
)
def test_corrections(words, text, meant):
    assert read_reply(LIGHT, text, words) == Reading(Intent.CORRECTION, meant)


@pytest.mark.parametrize(
    "text",
    [
        "yes",
        "👍",
        "That worked, thanks!",
        "it's working now",
        "yes, no more errors and it works",
        "Yes, you got it",
        "yes thanks, that's the one",
        "it did",
    ],
)
def test_a_fix_that_worked(words, text):
    assert read_reply(FIX, text, words, NoJudge()) == answer("yes")


@pytest.mark.parametrize(
    "text",
    [
        "no",
        "still nothing",
        "that didn't work",
        "it's not working",
        "same error",
        "Yes I did that, still jammed",
        "thanks, but no luck",
        "it doesn't seem to work",
        "I already tried that",
    ],
)
def test_a_fix_that_failed(words, text):
    assert read_reply(FIX, text, words, NoJudge()) == answer("no")


@pytest.mark.parametrize(
    "text",
    [
        "I'll try it",
        "ok",
        "sure",
        "thanks",
        "done",
        "yes, I'll try it",
        "yes I did that",
        "hope this works",
        "it worked for a minute, then died",
        "it worked yesterday",
        "working on it",
        "I'm working from home",
        "my colleague's printer works",
        "I think it's fixed",
        "is it fixed?",
        "Yes, it is jammed again",
        "yes, but it crashed",
        "that should work",
        "half fixed",
    ],
)
def test_only_a_real_yes_closes_a_case(words, text):
    assert read_reply(FIX, text, words, NoJudge()).answer is not Answer.YES


def test_a_pasted_log_is_unclear(words):
    assert read_reply(LIGHT, "yes, " + "x" * LONGEST_REPLY, words, NoJudge()) == UNCLEAR


def test_a_translation_needs_only_the_five_answers(judge):
    german = Words(
        language="de",
        yes=["ja"],
        probably=["wahrscheinlich"],
        dont_know=["weiß nicht"],
        probably_not=["eher nicht"],
        no=["nein"],
    )
    assert read_reply(LIGHT, "WEISS NICHT", german, judge) == answer("dont_know")
    assert read_reply(LIGHT, "Nein, leider", german, judge) == answer("no")
    assert read_reply(LIGHT, "the light is on", german, judge) == UNCLEAR


def test_a_word_with_two_meanings_is_refused(words):
    with pytest.raises(ValidationError, match="'yes' is listed under both yes and no"):
        Words(**words.model_dump(include={"language", *Answer}) | {"no": ["Yes!"]})


@settings(max_examples=200, derandomize=True, deadline=None)
@given(data=st.data(), move=st.sampled_from([LIGHT, FIX]))
def test_any_text_is_read_and_only_answers_carry_one(words, data, move):
    asides = [*words.correction.written, *words.fillers.written, ",", "?"]
    known = st.sampled_from([*words.yes, *words.no, *asides])
    text = " ".join(data.draw(st.lists(known | st.text(max_size=6), max_size=6)))
    reading = read_reply(move, text, words)
    assert (reading.answer is not None) == (reading.intent in (Intent.ANSWER, Intent.CORRECTION))
