import csv
from pathlib import Path

import numpy as np
import pytest

from askwise.engines.embedded.encoder import SentenceEncoder
from askwise.engines.packs.load import SUPPORT_PACK, load_pack
from askwise.engines.packs.merge import merge
from askwise.engines.reading.openings import Opening, OpeningReader

# Model-labelled, and used while tuning: topic, cause if the message names one, message.
with Path(__file__).with_name("openings.tsv").open(encoding="utf-8") as file:
    MESSAGES = list(csv.reader(file, delimiter="\t"))

KETTLE = """---
title: Your kettle doesn't boil water.
---
flowchart TD
  dry{Is the kettle's base dry?} -->|No| wipe[Unplug the base and let it dry.]
  dry -->|Yes| light{Does the switch light up?}
  light -->|No| fuse[Replace the fuse in the plug.]
  light -->|Yes| scale{Is the element covered in limescale?}
  scale -->|Yes| descale[Descale the kettle.]
  scale -->|No| element[The element has burnt out.]
"""
OUR_VPN = """---
title: You can't connect to the VPN.
---
flowchart TD
  icon{Is the Tunnel icon red?} -->|Yes| restart[Restart Tunnel.]
  icon -->|No| profile[Download a new profile.]
"""


@pytest.fixture(scope="module")
def it():
    return load_pack(SUPPORT_PACK)


@pytest.fixture(scope="module")
def reader_of(words, judge):
    return lambda pack, general=(): OpeningReader(pack, SentenceEncoder(), words, judge, general)


@pytest.fixture(scope="module")
def readings(it, reader_of):
    reader = reader_of(it)
    return {text: reader.read(text) for _, _, text in MESSAGES}


@pytest.fixture
def pack_of(tmp_path):
    def load(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return load_pack(tmp_path / name)

    return load


def likeliest(pack, opening):
    priors = np.array([cause.prior for cause in pack.possibilities])
    return pack.possibilities[np.argmax(priors * opening.weights(pack))]


def test_a_message_finds_its_topic_and_cause(it, readings):
    found = [(topic, cause, likeliest(it, readings[text])) for topic, cause, text in MESSAGES]
    assert np.mean([top.topic == topic for topic, _, top in found if topic]) > 0.9
    assert np.mean([top.name == cause for _, cause, top in found if cause]) > 0.8


def test_a_question_that_is_touched_on_favours_the_causes_below_it(pack_of, reader_of):
    kettle = pack_of("kettle.mmd", KETTLE)
    opening = reader_of(kettle).read("My kettle won't boil. Could limescale on the element do it?")
    assert not opening.settled
    wipe, fuse, descale, element = opening.weights(kettle)
    assert min(descale, element) > 2 * max(wipe, fuse)


def test_problems_that_no_pack_covers_are_doubted(readings):
    assert np.mean([readings[text].covered for topic, _, text in MESSAGES if topic]) > 0.9
    assert np.mean([readings[text].covered for topic, _, text in MESSAGES if not topic]) < 0.2


def test_only_a_named_emergency_is_urgent(it, readings):
    urgent = {cause.name: cause.id for cause in it.possibilities if cause.urgent}
    named = [
        readings[text].urgent == urgent[cause] for _, cause, text in MESSAGES if cause in urgent
    ]
    assert np.mean(named) > 0.75
    assert not [
        text for _, cause, text in MESSAGES if cause not in urgent and readings[text].urgent
    ]


@pytest.mark.parametrize(
    "text",
    [
        "my laptop caught fire",
        "my phone is on fire",
        "my battery exploded",
        "smoke is coming out of the printer",
        "my charger is sparking and melted",
    ],
)
def test_a_fire_is_told_from_the_other_emergencies(it, reader_of, text):
    assert "fire_risk" in reader_of(it).read(text).urgent


def test_a_reading_is_small_and_rules_nothing_out(it, readings):
    for opening in readings.values():
        stored = opening.model_dump_json()
        assert len(stored) < 3000
        assert Opening.model_validate_json(stored) == opening
        assert opening.weights(it).min() > 0


def test_a_chart_with_only_a_title_and_nodes(pack_of, reader_of):
    pack = pack_of("kettle.mmd", KETTLE)
    reader = reader_of(pack)
    opening = reader.read("My kettle won't boil. The switch doesn't light up.")
    assert opening.covered
    assert {pack.questions[pack.columns[q]].text: p for q, p in opening.settled.items()} == {
        "Does the switch light up?": 0.1
    }
    assert not reader.read("My kettle won't boil.").settled
    assert not reader.read("My bicycle has a flat tyre.").covered


def test_a_safety_question_is_never_settled(pack_of, reader_of):
    text = """
title: Kettle
questions:
  unplugged: {text: "Is the kettle unplugged?", safety: SAFETY}
possibilities:
  Limescale: {yes: unplugged}
  Fuse: {no: unplugged}
"""
    for safety, count in (("false", 1), ("true", 0)):
        pack = pack_of("kettle.yaml", text.replace("SAFETY", safety))
        assert len(reader_of(pack).read("The kettle is unplugged.").settled) == count


def test_a_table_with_no_title(pack_of, reader_of):
    table = (
        "name,Do you have a fever?,Do you have a rash?,Are you sneezing?\n"
        "flu,yes,no,yes\nmeasles,yes,yes,no\nhay fever,no,no,yes\n"
    )
    pack = pack_of("data.csv", table)
    opening = reader_of(pack).read("I have a rash on my arms.")
    assert opening.covered
    assert [pack.questions[pack.columns[q]].text for q in opening.settled] == [
        "Do you have a rash?"
    ]


def test_articles_with_no_questions(pack_of, reader_of):
    text = """
title: Wiki
possibilities:
  Claiming travel expenses: {link: "https://example.com/a"}
  Booking a parking space: {link: "https://example.com/b"}
  Ordering business cards: {link: "https://example.com/c"}
"""
    pack = pack_of("wiki.yaml", text)
    opening = reader_of(pack).read("where do I reserve a parking spot for tomorrow")
    assert likeliest(pack, opening).name == "Booking a parking space"
    assert opening.covered


def test_a_teams_packs_come_before_general_advice(it, pack_of, reader_of):
    pack = merge([pack_of("ours.mmd", OUR_VPN), pack_of("kettle.mmd", KETTLE), it])
    reader = reader_of(pack, {topic.id for topic in pack.topics if topic.id.startswith("it:")})
    for text, topic in {
        "I can't connect to the VPN": "ours:ours",
        "the VPN isn't working today": "ours:ours",
        "the printer has a paper jam": "it:printers",
        "I can't connect to the wifi": "it:wifi",
        "the kettle stays cold": "kettle:kettle",
    }.items():
        opening = reader.read(text)
        assert (likeliest(pack, opening).topic, opening.covered) == (topic, True), text


def test_a_reading_outlives_its_pack(readings, pack_of):
    weights = readings["no sound"].weights(pack_of("kettle.mmd", KETTLE))
    assert len(set(weights)) == 1
    assert weights[0] > 0


@pytest.mark.parametrize(
    "text", ["", " \n", "?", "🙂", "\ud83d", "word " * 100_000, "a. " * 100_000], ids=len
)
def test_odd_messages(pack_of, reader_of, text):
    pack = pack_of("kettle.mmd", KETTLE)
    opening = reader_of(pack).read(text)
    assert np.isfinite(opening.weights(pack)).all()
    assert not opening.settled


def test_a_huge_table_is_searched_without_embedding_all_of_it(pack_of, words, judge):
    embedded = []

    class Counting(SentenceEncoder):
        def embed(self, texts):
            embedded.extend(texts)
            return super().embed(texts)

    rows = "".join(f"The till shows error {n},Part {n} is worn\n" for n in range(3_000))
    pack = pack_of("tills.csv", f"Symptom,Cause\n{rows}The drawer jams,A coin is stuck\n")
    reader = OpeningReader(pack, Counting(), words, judge)
    assert likeliest(pack, reader.read("error 2718 on my till")).name == "Part 2718 is worn"
    assert likeliest(pack, reader.read("cash drawers keep jamming")).name == "A coin is stuck"
    assert len(embedded) < 500
