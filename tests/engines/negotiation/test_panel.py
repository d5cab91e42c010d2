"""The shipped weights, through the whole negotiation."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.negotiation.engine import SentimentEngine
from askwise.engines.negotiation.panel import load_panel
from askwise.engines.negotiation.sentences import ENGLISH, NOT_ENGLISH

NO_WORDS = ENGLISH["no_words"]
AGENDA = "The agenda covers the budget, the hiring plan and the dates of the office move. "


@pytest.fixture(scope="module")
def panel():
    return load_panel(EmbeddedOptions())


@pytest.fixture
def label():
    return SentimentEngine().label


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("no problem, that works for me", "positive"),
        ("not bad at all", "positive"),
        ("how can I stop the service?", "neutral"),
        ("third time I've asked about this", "negative"),
        ("oh great, the printer is down again 🙄", "negative"),
        ("the worker is killed when it exceeds the memory limit", "neutral"),
        (":tada:", "positive"),
        ("👎", "negative"),
        ("&gt; this release is a disaster\nfixed now, works beautifully", "positive"),
        ("here is the output\n```FATAL: terrible failure, aborting```", "neutral"),
    ],
)
async def test_chat_is_read_as_people_mean_it(label, text, expected):
    verdict = await label(text)
    assert (verdict.label, verdict.contested) == (expected, False)
    assert {speaker.kind for speaker in verdict.speakers} == {"embedded classifier"}


async def test_markup_changes_nothing(label):
    marked = await label("<@U123> I *don’t* like it :rage: <https://example.com/great>")
    assert marked == await label("I don't like it 😡")


async def test_the_reason_quotes_the_telling_words(label):
    assert "“terrible”" in (await label("the new menu is terrible")).reason


@pytest.mark.parametrize("position", [0, 100, 200])
async def test_a_complaint_is_found_anywhere_in_a_long_message(label, position):
    complaint = "I am furious, this is the worst service I have ever had and I hate it. "
    verdict = await label(AGENDA * position + complaint + AGENDA * (200 - position))
    assert verdict.label == "negative"


async def test_a_long_plain_message_is_neutral(label):
    assert (await label(AGENDA * 200)).label == "neutral"


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Это просто ужасно", NOT_ENGLISH),
        ("とても良いです 😊", NOT_ENGLISH),
        ("la aplicación es terrible y muy lenta", NOT_ENGLISH),
        ("Die Lieferung war leider wieder kaputt", NOT_ENGLISH),
        ("ce produit est excellent, je le recommande", NOT_ENGLISH),
        ("Draußen grau und regnerisch, perfekt für Shopping", NOT_ENGLISH),
        ("xkcdq zzvbn wrtplk", NOT_ENGLISH),
        ("https://example.com/i-love-it", NO_WORDS),
        ("```raise Terrible()```", NO_WORDS),
        ("12345", NO_WORDS),
    ],
)
async def test_what_cannot_be_read_is_contested_and_unsure(label, text, doubt):
    verdict = await label(text)
    assert (verdict.contested, verdict.doubt) == (True, doubt)
    assert verdict.confidence < 0.5


@pytest.mark.parametrize(
    "text",
    ["ok", "lgtm", "thx", "+1", "thanks José, the café was lovely", "ask 李明 about the invoice"],
)
def test_jargon_and_names_are_still_english(panel, text):
    assert panel.read([text])[0].doubt is None


async def test_only_the_allowed_labels_are_spoken_for(panel):
    [reading] = panel.read(["the meeting is at ten"], ["negative", "positive"])
    assert set(reading.chances) == {"negative", "positive"}
    openings = [await negotiator.speak([]) for negotiator in reading.negotiators]
    assert len({opening.speaker for opening in openings}) == 3
    assert "neutral" not in {opening.label for opening in openings}


@settings(max_examples=25)
@given(st.lists(st.text(), max_size=4))
def test_a_reading_does_not_depend_on_the_rest_of_the_batch(panel, texts):
    together = [reading.chances for reading in panel.read(texts)]
    assert together == [panel.read([text])[0].chances for text in texts]
    assert all(sum(chances.values()) == pytest.approx(1) for chances in together)
