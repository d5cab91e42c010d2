"""The method's outcome table, with negotiators that follow a script."""

import asyncio
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from askwise.engines.negotiation.protocol import ClassifierScores, negotiate, rule
from askwise.engines.negotiation.sentences import NOT_ENGLISH, Sentence
from askwise.engines.negotiation.verdict import LABELS, Speaker, Statement, Verdict

NEG, NEU, POS = LABELS
CHANCES = {NEG: 0.2, NEU: 0.1, POS: 0.7}


class Scripted:
    """Holds its label, but as discriminator gives in to the generators named in `follows`."""

    def __init__(self, name, label, follows=""):
        self.speaker = Speaker(name=name, kind="embedded classifier")
        self.label, self.follows = label, follows

    async def speak(self, heard):
        yields = len(heard) % 2 and heard[0].speaker in self.follows
        label = heard[-1].label if yields else self.label
        name = self.speaker.name
        return Statement(speaker=name, label=label, confidence=0.8, reasoning=f"{name}: {label}")


async def decide(*scripts, turn_limit=4, doubt=None):
    seated = [Scripted(name, *script) for name, script in zip("abc", scripts, strict=False)]
    return rule(
        await negotiate(seated, turn_limit), seated, ClassifierScores(seated, CHANCES, doubt)
    )


@pytest.mark.parametrize(
    ("scripts", "results", "label", "outcome"),
    [
        pytest.param([(NEG,), (NEG,), (POS,)], [NEG, NEG], NEG, "consensus", id="A and A"),
        pytest.param([(NEG,), (POS, "a"), (POS,)], [NEG, None], NEG, "one direction", id="A, none"),
        pytest.param([(POS, "b"), (NEG,), (POS,)], [None, NEG], NEG, "one direction", id="none, A"),
        pytest.param(
            [(NEG, "b"), (POS, "ac"), (NEG,)],
            [NEG, POS, NEG, NEG, NEG, None],
            NEG,
            "vote",
            id="A and B",
        ),
        pytest.param(
            [(POS,), (NEU,), (NEU,)],
            [None, None, None, None, NEU, NEU],
            NEU,
            "vote",
            id="none and none",
        ),
        pytest.param(
            [(NEG, "b"), (POS, "a"), (NEU,)],
            [NEG, POS, None, None, None, None],
            POS,
            "undecided",
            id="a tie",
        ),
        pytest.param([(NEU, "b"), (NEG, "a")], [NEU, NEG], NEG, "undecided", id="no third"),
        pytest.param([(NEG,), (NEU,), (POS,)], [None] * 6, POS, "undecided", id="never any"),
    ],
)
async def test_the_outcome_table(scripts, results, label, outcome):
    verdict = await decide(*scripts)
    assert [negotiation.consensus for negotiation in verdict.exchange] == results
    assert (verdict.label, verdict.outcome) == (label, outcome)
    assert verdict.contested == bool(verdict.doubt) == (outcome == "undecided")
    assert verdict.confidence == CHANCES[label]
    assert len(verdict.speakers) == (3 if len(results) == 6 else 2)


async def test_the_third_meets_each_of_the_two_both_ways():
    verdict = await decide((NEG,), (NEU,), (POS,), turn_limit=3)
    turns = ["".join(said.speaker for said in each.statements) for each in verdict.exchange]
    assert turns == ["aba", "bab", "cac", "aca", "cbc", "bcb"]


async def test_whoever_holds_out_is_named_as_dissent():
    verdict = await decide((NEG,), (POS, "a"))
    assert [(said.speaker, said.label) for said in verdict.dissent] == [("b", POS)]
    assert verdict.reason == "a: negative"


async def test_agreement_on_an_unreadable_message_is_not_confident():
    verdict = await decide((POS,), (POS,), doubt=Sentence(key="not_english"))
    assert (verdict.contested, verdict.doubt) == (True, NOT_ENGLISH)
    assert verdict.confidence <= 0.5


@settings(derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(st.sampled_from(LABELS), st.text("abc", max_size=3)), min_size=1, max_size=3
    ),
    st.integers(2, 6),
)
def test_nobody_is_shown_a_consensus_that_did_not_happen(scripts, turn_limit):
    verdict = asyncio.run(decide(*scripts, turn_limit=turn_limit))
    votes = Counter(each.consensus for each in verdict.exchange)
    rivals = [votes[label] for label in LABELS if label != verdict.label]
    assert verdict.contested == (votes[verdict.label] <= max(rivals))
    assert all(len(each.statements) <= turn_limit for each in verdict.exchange)
    assert Verdict.model_validate_json(verdict.model_dump_json()) == verdict
