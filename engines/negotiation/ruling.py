"""From an exchange to a verdict: the label, how sure it is, why, and who still disagrees."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from askwise.engines.negotiation.negotiator import Negotiator, Reading
from askwise.engines.negotiation.protocol import last_words, settle
from askwise.engines.negotiation.verdict import Label, Negotiation, Speaker, Statement, Verdict
from askwise.engines.text import one_line

REASON_LENGTH = 240
MOST_WHEN_UNREADABLE = 0.5


def rule(
    exchange: Sequence[Negotiation], negotiators: Sequence[Negotiator], reading: Reading
) -> Verdict:
    seated = {negotiator.speaker.name: negotiator.speaker for negotiator in negotiators}
    openings = {n.statements[0].speaker: n.statements[0] for n in exchange}
    spoke = dict.fromkeys(s.speaker for negotiation in exchange for s in negotiation.statements)
    speakers = tuple(seated[name] for name in spoke)

    chances, doubt = reading.chances, reading.doubt
    if any(speaker.kind == "language model" for speaker in speakers):
        chances, doubt = _stated_chances(exchange, list(reading.chances)), ""
    result = settle(exchange)
    label = max(result.labels, key=chances.__getitem__)
    confidence = min(chances[label], MOST_WHEN_UNREADABLE if doubt else 1)
    if not doubt and result.outcome == "undecided":
        doubt = f"The negotiators were split between {' and '.join(sorted(result.labels))}."

    # Someone who yields in one negotiation and holds out in another still dissents.
    dissent = {
        last.speaker: last
        for last in last_words(exchange)
        if last.label != label and last.label == openings.get(last.speaker, last).label
    }
    return Verdict(
        label=label,
        confidence=round(confidence, 3),
        contested=bool(doubt),
        doubt=doubt,
        reason=one_line(_best_case(exchange, label, seated).reasoning, REASON_LENGTH),
        dissent=tuple(dissent.values()),
        outcome=result.outcome,
        speakers=speakers,
        exchange=tuple(exchange),
    )


def _stated_chances(exchange: Sequence[Negotiation], labels: Sequence[Label]) -> dict[Label, float]:
    """The mean of what the sides ended up believing, each one's doubt spread evenly."""
    ends = last_words(exchange)
    return {
        label: fmean(
            end.confidence if end.label == label else (1 - end.confidence) / (len(labels) - 1)
            for end in ends
        )
        for label in labels
    }


def _best_case(
    exchange: Sequence[Negotiation], label: Label, seated: Mapping[str, Speaker]
) -> Statement:
    """The argument for the label that reads best alone. Later turns answer the other side."""
    cases = [
        ((seated[said.speaker].kind == "language model", turn == 0, said.confidence), said)
        for negotiation in exchange
        for turn, said in enumerate(negotiation.statements)
        if said.label == label
    ]
    return max(cases, key=lambda case: case[0])[1]
