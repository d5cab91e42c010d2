import asyncio
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from askwise.engines.negotiation.panel import ClassifierNegotiator, LateNegotiator
from askwise.engines.negotiation.protocol import negotiate, settle
from askwise.engines.negotiation.sentences import Sentence
from askwise.engines.negotiation.verdict import LABELS, Speaker, Statement


def classifier(name, *weights):
    chances = {label: w / sum(weights) for label, w in zip(LABELS, weights, strict=True)}
    speaker = Speaker(name=name, kind="embedded classifier")
    return ClassifierNegotiator(
        speaker, chances, Sentence(key="whole_clear", label=max(chances, key=chances.get))
    )


def said(label, confidence):
    return Statement(speaker="other", label=label, confidence=confidence, reasoning="Because.")


async def test_it_opens_with_its_own_label_and_evidence():
    opening = await classifier("a", 7, 2, 1).speak([])
    assert (opening.label, opening.confidence) == ("negative", 0.7)
    assert opening.reasoning == "As a whole it reads as negative."


@pytest.mark.parametrize(
    ("confidence", "label"),
    [(1.0, "neutral"), (0.9, "neutral"), (0.6, "negative"), (0, "negative")],
)
async def test_it_yields_only_to_stronger_evidence(confidence, label):
    answer = await classifier("a", 7, 2, 1).speak([said("neutral", confidence)])
    assert answer.label == label


async def test_the_word_of_a_weaker_speaker_counts_for_less():
    wary = replace(classifier("a", 7, 2, 1), credit={"other": 0.3})
    assert (await wary.speak([said("neutral", 0.9)])).label == "negative"


@pytest.mark.parametrize(("second", "reads"), [((48, 47, 5), 0), ((47, 48, 5), 1)])
async def test_the_third_reads_only_when_called_on_and_then_once(second, reads):
    third, calls = classifier("c", 8, 1, 1), []
    late = LateNegotiator(third.speaker, lambda: calls.append("read") or third)
    await negotiate([classifier("a", 48, 47, 5), classifier("b", *second), late], 4)
    assert len(calls) == reads


async def test_the_surer_side_wins_in_both_directions():
    exchange = await negotiate([classifier("a", 5, 4, 1), classifier("b", 1, 18, 1)], 4)
    assert [negotiation.consensus for negotiation in exchange] == ["neutral", "neutral"]


async def test_a_close_call_goes_to_the_third_and_the_vote():
    three = [classifier("a", 48, 47, 5), classifier("b", 47, 48, 5), classifier("c", 8, 1, 1)]
    exchange = await negotiate(three, 4)
    assert len(exchange) == 6
    assert (settle(exchange).outcome, settle(exchange).labels) == ("vote", ("negative",))


WEIGHTS = st.tuples(*[st.integers(0, 100)] * 3).filter(any)


@given(WEIGHTS, WEIGHTS)
def test_a_consensus_is_one_sides_own_label_whoever_speaks_first(first, second):
    pair = [classifier("a", *first), classifier("b", *second)]
    agreed = {negotiation.consensus for negotiation in asyncio.run(negotiate(pair, 4))}
    assert agreed <= {None, *(each.label for each in pair)}
    assert len(agreed) == 1
