"""Joins packs into one, so that a conversation can range over all of them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count
from typing import TypeVar

import numpy as np

from askwise.engines.errors import AskwiseError
from askwise.engines.packs import limits
from askwise.engines.packs.pack import (
    Condition,
    Layout,
    Pack,
    Possibility,
    Question,
    common_kind,
    table_of,
)

Item = TypeVar("Item", Possibility, Question)


def merge(packs: Sequence[Pack], name: str = "support") -> Pack:
    """Join packs into one, whose ids and topic ids are `PACK:ID` whatever the others are.

    Priors are kept, and one pack's cells for another's questions are unknown. A second pack of
    the same name is `PACK-2`.
    """
    rows = sum(len(pack.possibilities) for pack in packs)
    columns = sum(len(pack.questions) for pack in packs)
    height = sum(len(pack.sparse.patterns) for pack in packs)
    if excess := limits.table_excess(rows, columns, height):
        raise AskwiseError(f"These {len(packs)} packs cannot be used together. {excess}")
    patterns = np.full((height, columns), np.nan, np.float32)
    pattern_of: list[int] = []
    yeses = {}
    parts: dict[str, Pack] = {}
    top = left = 0
    for pack in packs:
        prefixes = chain([f"{pack.name}:"], (f"{pack.name}-{number}:" for number in count(2)))
        parts[next(prefix for prefix in prefixes if prefix not in parts)] = pack
        height, width = pack.sparse.patterns.shape
        patterns[top : top + height, left : left + width] = pack.sparse.patterns
        for row, own in pack.sparse.layout.yeses.items():
            yeses[len(pattern_of) + row] = [left + column for column in own]
        pattern_of += (top + pack.sparse.layout.pattern_of).tolist()
        top, left = top + height, left + width
    return Pack(
        name=name,
        possibilities=tuple(_prefixed(it, p) for p in parts for it in parts[p].possibilities),
        questions=tuple(_prefixed(it, p) for p in parts for it in parts[p].questions),
        table=table_of(patterns, Layout(np.array(pattern_of, np.intp), yeses)),
        title=packs[0].title if len(packs) == 1 else name,
        topics=tuple(replace(it, id=p + it.id) for p in parts for it in parts[p].topics),
        kind=common_kind(pack.kind for pack in packs),
    )


def _prefixed(item: Item, prefix: str) -> Item:
    needs = tuple(
        tuple(Condition(prefix + need.question, need.answer) for need in way) for way in item.needs
    )
    return replace(item, id=prefix + item.id, topic=item.topic and prefix + item.topic, needs=needs)
