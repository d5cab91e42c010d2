"""Detects questions that ask the same: by their words, by their meaning, or by their cells."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

import numpy as np

from askwise.engines import english
from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.uot.moves import Move
from askwise.engines.uot.open_set.expansion import Expansion, ExpansionRequest
from askwise.engines.uot.open_set.names import name_key

NEAR = 0.55  # the cosine from which a pair is worth reading closely
NEAREST = 3
FOLLOWS = 0.6
TELLING_ROWS = 12  # fewer may agree on two different questions by chance


def twins(
    expansion: Expansion, request: ExpansionRequest, options: EmbeddedOptions
) -> list[tuple[str, str]]:
    """Pair each new question's id with those of the earlier ones that it rewords. Blocks."""
    earlier = [*(step.move for step in request.asked), *request.upcoming, *request.others]
    pairs = _in_meaning(expansion.questions, earlier, options)
    for question in expansion.questions:
        pairs += [(question.id, x.id) for x in earlier if same_words(question.text, x.text)]
        before = expansion.columns[: expansion.columns.index(question.id)]
        pairs += [(question.id, x) for x in before if _same_cells(expansion, question.id, x)]
        earlier.append(question)
    return [pair for pair in dict.fromkeys(pairs) if pair[0] != pair[1]]


@lru_cache(maxsize=4096)
def _content(text: str) -> frozenset[str]:
    labels = {word for word in text.rstrip("?").split() if word.isdigit() or word.isupper()}
    return frozenset(english.stems(text) | labels) or frozenset([name_key(text)])


def _opposed(first: str, second: str) -> bool:
    """Whether they differ in direction: "evolve into" and "evolve from" pass all other tests."""
    ours, theirs = (
        english.DIRECTIONS.intersection(text.casefold().split()) for text in (first, second)
    )
    return bool(ours and theirs) and ours.isdisjoint(theirs)


def same_words(first: str, second: str) -> bool:
    return _content(first) == _content(second) and not _opposed(first, second)


def _same_cells(expansion: Expansion, first: str, second: str) -> bool:
    """Whether two columns are equal or opposite: "Is it small?" adds nothing to "Is it big?"."""
    both = zip(expansion.column(first), expansion.column(second), strict=True)
    known = [(a, b) for a, b in both if a is not None and b is not None]
    yeses = sum(a for a, _ in known)
    telling = len(known) >= TELLING_ROWS and 2 < yeses < len(known) - 2
    return telling and len({a == b for a, b in known}) == 1


def _in_meaning(
    new: Sequence[Move], earlier: Sequence[Move], options: EmbeddedOptions
) -> list[tuple[str, str]]:
    """Find pairs that entail each other. There are none if the embedded models cannot be had."""
    # Imported here, so that a game with no language model never loads onnxruntime.
    from askwise.engines.embedded.encoder import SentenceEncoder
    from askwise.engines.embedded.entailment import entailment
    from askwise.engines.embedded.hub import ModelUnavailableError

    every, pairs = [*earlier, *new], []
    with suppress(ModelUnavailableError):
        vectors = SentenceEncoder(options).embed([move.text for move in every] if new else [])
        for place, question in enumerate(new, len(earlier)):
            cosines = vectors[:place] @ vectors[place]
            for other in (every[at] for at in np.argsort(-cosines)[:NEAREST] if cosines[at] > NEAR):
                claims = english.claim(question.text), english.claim(other.text)
                ways = (entailment(options).relate(*way) for way in (claims, claims[::-1]))
                if not _opposed(*claims) and all(way.entails > FOLLOWS for way in ways):
                    pairs.append((question.id, other.id))
    return pairs
