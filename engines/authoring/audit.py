"""Audits a pack: finds flaws in its table, and counts turns by self-play."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice
from random import Random

import numpy as np
from numpy.typing import NDArray

from askwise.engines.errors import AskwiseError
from askwise.engines.packs import limits
from askwise.engines.packs.pack import Needs, Pack
from askwise.engines.packs.source import quote
from askwise.engines.uot.planner import Planner
from askwise.engines.uot.simulation import PlayedGame, TablePlayer, play

Mask = NDArray[np.bool_]

_LIKELY, _UNLIKELY = 0.6, 0.4
_SAME = 0.2  # the spread of a column that tells nothing
_BLOCK = 512  # rows compared at a time
_NAMED = 5


def _spans_topics(pack: Pack) -> Mask:
    """Mark the possibilities that answer most of the pack's questions, as a game's things do.

    The others are told from other topics by the opening message, and not by questions.
    """
    spans: Mask = (~np.isnan(np.asarray(pack.table))).sum(axis=1) * 2 > len(pack.questions)
    return spans


class Flaws:
    """What a pack's table shows to be wrong with it, with a sentence for each finding."""

    def __init__(self, pack: Pack) -> None:
        if excess := limits.table_excess(*pack.table.shape):
            raise AskwiseError(f"An audit compares every cell. {excess}")
        self._pack = pack
        self._cells = np.asarray(pack.table)
        self._yes: Mask = self._cells >= _LIKELY
        self._no: Mask = self._cells <= _UNLIKELY
        # Possibilities are rivals if they share a topic, or if both span the topics.
        self._codes = np.unique([it.topic for it in pack.possibilities], return_inverse=True)[1]
        self._spans = _spans_topics(pack)
        self.twins, self.twin_pairs = self._twins()  # a sentence may name many pairs
        self.dead_questions = list(self._dead_questions())
        self.contradictions = [*self._double_names(), *self._double_questions()]
        self.contradictions += self._broken_needs()

    def __bool__(self) -> bool:
        return bool(self.twins or self.dead_questions or self.contradictions)

    def _name(self, row: int) -> str:
        item = self._pack.possibilities[row]
        return quote(item.name) + (f" ({item.topic})" if len(self._pack.topics) > 1 else "")

    def _names(self, rows: Sequence[int] | NDArray[np.intp]) -> str:
        more = f" and {len(rows) - _NAMED:,} more" if len(rows) > _NAMED else ""
        return ", ".join(self._name(row) for row in rows[:_NAMED]) + more

    def _question(self, column: int) -> str:
        question = self._pack.questions[column]
        return f"{quote(question.text)} ({question.id})"

    def _twins(self) -> tuple[list[str], int]:
        """Find rivals with no question that one likely answers yes and the other likely no."""
        answers = np.hstack([self._yes, self._no]).astype(np.float32)
        half, count = len(self._pack.questions), len(answers)
        sentences, pairs = [], 0
        is_named = np.zeros(count, np.bool_)
        for start in range(0, count, _BLOCK):
            block = slice(start, start + _BLOCK)
            alike = np.roll(answers[block], half, axis=1) @ answers[start:].T == 0
            same_topic = self._codes[block, None] == self._codes[start:]
            alike &= same_topic | (self._spans[block, None] & self._spans[start:])
            alike = np.triu(alike, 1)
            pairs += int(alike.sum())
            for offset in np.flatnonzero(alike.any(axis=1)):
                row, others = start + int(offset), start + np.flatnonzero(alike[offset])
                if not (is_named[row] and is_named[others].all()):
                    sentences.append(f"{self._name(row)} from {self._names(others)}")
                is_named[others] = True
        return sentences, pairs

    def _dead_questions(self) -> Iterator[str]:
        pack = self._pack
        needs = [item.needs for item in pack.questions] + [it.needs for it in pack.possibilities]
        needed = {need.question for ways in needs for way in ways for need in way}
        for column, question in enumerate(pack.questions):
            cells = self._cells[:, column]
            known = cells[~np.isnan(cells)]
            if question.id in needed or question.safety:
                continue
            if not known.size:
                yield f"{self._question(column)}: nothing answers it"
            elif np.ptp(known) < _SAME and known.size == cells.size > 1:
                yield f"{self._question(column)}: everything answers it alike"

    def _double_names(self) -> Iterator[str]:
        rows_of: dict[str, list[int]] = defaultdict(list)
        for row, item in enumerate(self._pack.possibilities):
            for name in dict.fromkeys(name.casefold() for name in (item.name, *item.aliases)):
                rows_of[name].append(row)
        for name, rows in rows_of.items():
            for one, other in islice(combinations(rows, 2), _NAMED):
                opposed = self._opposed(one, other)
                names = {self._pack.possibilities[row].name.casefold() for row in (one, other)}
                if name in names and opposed.size and self._spans[one] and self._spans[other]:
                    yield (
                        f"{quote(name)} names both {self._name(one)} and {self._name(other)}, "
                        f"which disagree on {self._question(opposed[0])}"
                    )

    def _opposed(self, one: int, other: int) -> NDArray[np.intp]:
        return np.flatnonzero(self._yes[one] & self._no[other] | self._no[one] & self._yes[other])

    def _double_questions(self) -> Iterator[str]:
        first: dict[tuple[str, Needs], int] = {}
        for column, question in enumerate(self._pack.questions):
            twin = first.setdefault((question.text.casefold(), question.needs), column)
            yes, no = self._yes[:, [twin, column]], self._no[:, [twin, column]]
            if (rows := np.flatnonzero(yes.any(axis=1) & no.any(axis=1))).size:
                yield (
                    f"{self._question(column)} repeats {self._pack.questions[twin].id}, "
                    f"with the opposite answer for {self._names(rows)}"
                )

    def _broken_needs(self) -> Iterator[str]:
        for column, question in enumerate(self._pack.questions):
            barred = self._barred(question.needs, slice(None))
            if (rows := np.flatnonzero(self._yes[:, column] & barred)).size:
                yield (
                    f"{self._question(column)} is yes for {self._names(rows)}, "
                    "whose other answers never meet its `needs`"
                )
        for row, item in enumerate(self._pack.possibilities):
            if item.needs and self._barred(item.needs, slice(row, row + 1)).any():
                yield f"{self._name(row)} has `needs` that its own answers never meet"

    def _barred(self, needs: Needs, rows: slice) -> Mask:
        """Mark the rows whose answers go against every way of meeting `needs`."""
        barred = np.full(len(self._yes[rows]), bool(needs))
        for way in needs:
            against = np.zeros_like(barred)
            for need in way:
                opposite = self._no if need.answer else self._yes
                against |= opposite[rows, self._pack.columns[need.question]]
            barred &= against
        return barred


def self_play(pack: Pack, games: int, turns: int, mistakes: float = 0.0) -> Iterator[PlayedGame]:
    """Play for every possibility, or for the same random `games` of them on every run.

    Where the opening message would pick the topic, the planner is given that topic.
    """
    rows = range(len(pack.possibilities))
    topics = np.array([item.topic for item in pack.possibilities])
    spans = _spans_topics(pack)
    player = TablePlayer(pack, mistakes=mistakes)
    for row in sorted(Random(0).sample(rows, min(games, len(rows)))):
        target = pack.possibilities[row]
        weights = None if spans[row] else (topics == target.topic).astype(np.float64)
        yield play(Planner(pack, weights=weights), player, target.name, turns)


def describe_games(played: Iterable[PlayedGame], turns: int) -> tuple[str, list[str]]:
    """Sum up self-play in a heading, and a line for each game with the worst first."""
    games = sorted(played, key=lambda game: (game.won, -len(game.steps)))
    found = [len(game.steps) for game in games if game.won]
    mean = f", in {sum(found) / len(found):.1f} on average" if found else ""
    lines = [
        f"{len(game.steps) if game.won else 'lost':>4}  {quote(game.target, 80)}"
        + (f" (wrong guesses: {game.wrong_guesses})" if game.wrong_guesses else "")
        for game in games
    ]
    return f"Self-play: found {len(found):,} of {len(games):,} within {turns} turns{mean}", lines
