"""Joins packs into one, so that a conversation can range over all of them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from askwise.engines.errors import AskwiseError
from askwise.engines.packs import limits
from askwise.engines.packs.pack import Condition, Needs, Pack
from askwise.engines.packs.sparse import Layout, table_of


def merge(packs: Sequence[Pack], name: str = "support") -> Pack:
    """One pack whose ids and topic ids are `PACK:ID`, whichever other packs it is merged with.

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
        prefix, number = pack.name, 1
        while prefix in parts:
            number += 1
            prefix = f"{pack.name}-{number}"
        parts[prefix] = _prefixed(pack, f"{prefix}:")
        height, width = pack.sparse.patterns.shape
        patterns[top : top + height, left : left + width] = pack.sparse.patterns
        for row, own in pack.sparse.layout.yeses.items():
            yeses[len(pattern_of) + row] = [left + column for column in own]
        pattern_of += (top + pack.sparse.layout.pattern_of).tolist()
        top, left = top + height, left + width
    return Pack(
        name=name,
        possibilities=tuple(item for part in parts.values() for item in part.possibilities),
        questions=tuple(item for part in parts.values() for item in part.questions),
        table=table_of(patterns, Layout(np.array(pattern_of, np.intp), yeses)),
        title=packs[0].title if len(packs) == 1 else name,
        topics=tuple(item for part in parts.values() for item in part.topics),
    )


def _prefixed(pack: Pack, prefix: str) -> Pack:
    def topic(old: str) -> str:
        return prefix + old if old else ""

    def needs(old: Needs) -> Needs:
        return tuple(
            tuple(Condition(prefix + need.question, need.answer) for need in way) for way in old
        )

    return replace(
        pack,
        possibilities=tuple(
            replace(item, id=prefix + item.id, topic=topic(item.topic), needs=needs(item.needs))
            for item in pack.possibilities
        ),
        questions=tuple(
            replace(item, id=prefix + item.id, topic=topic(item.topic), needs=needs(item.needs))
            for item in pack.questions
        ),
        topics=tuple(replace(item, id=prefix + item.id) for item in pack.topics),
    )
