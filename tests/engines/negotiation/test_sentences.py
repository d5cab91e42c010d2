"""A verdict's English, and the sentences from which a chat words it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from askwise.engines.negotiation.demonstrations import Bank
from askwise.engines.negotiation.engine import SentimentEngine
from askwise.engines.negotiation.sentences import Sentence, in_english
from askwise.engines.negotiation.verdict import Example, Verdict

STATEMENT_FIELDS = {"speaker", "label", "confidence", "reasoning"}


def statements(verdict):
    return [said for negotiation in verdict.exchange for said in negotiation.statements]


async def test_every_text_of_a_stored_verdict_can_be_worded_again():
    texts = [each.text for each in Bank.load(None).examples[::100]] + ["12345", "ужасно", "sick"]
    corrections = [Example("sick", "positive")]
    for fresh in await SentimentEngine().label_many(texts, corrections=corrections):
        verdict = Verdict.model_validate_json(fresh.model_dump_json())
        assert in_english(verdict.reason_sentences) == verdict.reason
        assert in_english(verdict.doubt_sentences) == verdict.doubt
        assert all(in_english(said.sentences) == said.reasoning for said in statements(verdict))


async def test_a_reason_names_its_sentence_and_its_values():
    verdict = await SentimentEngine().label("the new menu is terrible")
    [sentence] = verdict.reason_sentences
    assert (sentence.key, sentence.label) == ("whole_clear_cues", "negative")
    assert verdict.reason == f"As a whole it reads as negative, with cues such as {sentence.cues}."


@pytest.mark.parametrize("cues", ["“{label}”", "“%s {”"])
def test_a_cue_stays_text(cues):
    sentence = Sentence(key="words_clear_cues", label="positive", cues=cues)
    assert in_english([sentence]).endswith(f"such as {cues}.")


def test_a_verdict_stored_without_sentences_keeps_its_english():
    said = {"speaker": "a", "label": "neutral", "confidence": 0.9, "reasoning": "Plain."}
    stored = {"label": "neutral", "confidence": 0.9, "reason": "Plain.", "outcome": "consensus"}
    verdict = Verdict.model_validate(stored | {"exchange": [{"statements": [said, said]}]})
    assert (verdict.reason, verdict.reason_sentences, verdict.doubt_sentences) == ("Plain.", (), ())
    assert [(s.reasoning, s.sentences) for s in statements(verdict)] == [("Plain.", ())] * 2


def test_the_command_lines_json_has_the_english_only():
    command = [Path(sys.executable).with_name("askwise"), "sentiment", "--json", "--exchange", "ok"]
    printed = subprocess.check_output(command, text=True)
    assert "sentences" not in printed
    assert set(json.loads(printed)["exchange"][0]["statements"][0]) == STATEMENT_FIELDS
