"""Detects an emergency by a message's words alone, for when no model can read it."""

import math
from collections import Counter
from functools import lru_cache

from askwise.engines.packs.pack import Pack
from askwise.engines.phrases import clauses, plain
from askwise.engines.reading.index import descriptions
from askwise.engines.reading.replies import LONGEST_REPLY
from askwise.engines.reading.words import Words

# The share of a description's words that a message has, or of its own that a cause has.
ENOUGH = 0.6
NOT = "~"


def emergency(text: str, pack: Pack, words: Words) -> str | None:
    """Return the urgent cause that the text describes, as a whole or in one of its clauses."""
    # No theft is reported by "What do I do if it is stolen?".
    parts = map(words.conditions.before, clauses(text[:LONGEST_REPLY]))
    each = [_stems(words.greetings.remove(part), words) for part in parts]
    whole, table = set[str]().union(*each), _table(pack, words)
    denied = {stem[1:] for stem in whole if stem.startswith(NOT)} - whole
    return next(filter(None, (table.emergency(said, denied) for said in (whole, *each))), None)


class _Table:
    """The words that describe a pack's causes. A word weighs less the more causes have it."""

    def __init__(self, pack: Pack, words: Words) -> None:
        causes = pack.possibilities
        told = {
            one.id: [_stems(plain(text), words) for text in descriptions(one)] for one in causes
        }
        self._urgent = {one.id: told[one.id] for one in causes if one.urgent}
        self._ordinary = [stems for one in causes if not one.urgent for stems in told[one.id]]
        alarming = {one.topic for one in causes if one.urgent}
        about = (text for topic in pack.topics if topic.id not in alarming for text in topic.about)
        self._ordinary += [_stems(plain(text), words) for text in about]
        self._uses = Counter(stem for texts in told.values() for stem in set[str]().union(*texts))
        self._causes = len(causes)

    def emergency(self, said: set[str], denied: set[str]) -> str | None:
        found = {}
        for cause, texts in self._urgent.items():
            told = [stems for stems in texts if not stems & denied]
            shared = said & set[str]().union(*told)
            if len(shared) > 1:
                fit = max(self._share(said, stems) for stems in told)
                # "My charger doesn't work" has a fire's nouns, and a fault of its own.
                faults = {stem for stem in said - shared if stem.startswith(NOT)}
                faults -= {NOT + stem for stems in texts for stem in stems}
                if fit >= ENOUGH or (not faults and self._share(shared, said) >= ENOUGH):
                    found[cause] = self._weight(shared), fit
        if not found:
            return None
        best = max(found, key=found.__getitem__)
        rivals = ((self._weight(said & one), self._share(said, one)) for one in self._ordinary)
        return None if any(rival >= found[best] for rival in rivals) else best

    def _weight(self, stems: set[str]) -> float:
        """Sum the stems' inverse document frequencies. An unknown one counts as fairly common."""
        uses = (self._uses[stem] or math.sqrt(self._causes) for stem in stems)
        return math.fsum(math.log(1 + self._causes / count) for count in uses)

    def _share(self, some: set[str], whole: set[str]) -> float:
        return self._weight(some & whole) / (self._weight(whole) or 1)


_table = lru_cache(maxsize=1)(_Table)


def _stems(clause: str, words: Words) -> set[str]:
    """Return the words that carry meaning, with `NOT` before the first one after a negation.

    They are cut less than `Grammar.stems`, in which a firewall is a fire.
    """
    stems, mark = set(), ""
    for word in words.fillers.remove(clause).split():
        if word in words.negations:
            mark = NOT
        elif root := words.grammar.root(word):
            stems.add(mark + root)
            mark = ""
    return stems
