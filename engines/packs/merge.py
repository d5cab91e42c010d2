"""Joins packs into one, so that a conversation can range over all of them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from askwise.engines.errors import AskwiseError
from askwise.engines.packs import limits
from askwise.engines.packs.pack import Condition, Needs, Pack


def merge(packs: Sequence[Pack], name: str = "support") -> Pack:
    """One pack whose ids and topic ids are `PACK:ID`, whichever other packs it is merged with.

    Priors are kept, and one pack's cells for another's questions are unknown. A second pack of
    the same name is `PACK-2`.
    """
    rows = sum(len(pack.possibilities) for pack in packs)
    columns = sum(len(pack.questions) for pack in packs)
    if excess := limits.table_excess(rows, columns):
        raise AskwiseError(f"These {len(packs)} packs cannot be used together. {excess}")
    table = np.full((rows, columns), np.nan, np.float32)
    parts: dict[str, Pack] = {}
    row = column = 0
    for pack in packs:
        prefix, number = pack.name, 1
        while prefix in parts:
            number += 1
            prefix = f"{pack.name}-{number}"
        parts[prefix] = _prefixed(pack, f"{prefix}:")
        height, width = pack.table.shape
        table[row : row + height, column : column + width] = pack.table
        row, column = row + height, column + width
    return Pack(
        name=name,
        possibilities=tuple(item for part in parts.values() for item in part.possibilities),
        questions=tuple(item for part in parts.values() for item in part.questions),
        table=table,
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
