"""Small helpers for the tests of packs."""

import math
from textwrap import dedent

import pytest

from askwise.engines.packs.load import read_pack
from askwise.engines.packs.source import PackError

LAMP = """\
---
title: My lamp is dark
---
flowchart TD
    A{Is it plugged in?} -->|No| B[Plug it in]
    A -- Yes --> C{Is the bulb dead?}
    C -->|Yes| D[Replace the bulb]
    C -->|No| E[Buy a lamp]
"""
LAMP_ANSWERS = {
    "Plug it in": {"Is it plugged in?": 0},
    "Replace the bulb": {"Is it plugged in?": 1, "Is the bulb dead?": 1},
    "Buy a lamp": {"Is it plugged in?": 1, "Is the bulb dead?": 0},
}


def save(folder, name, content):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return path


def read(folder, name, content):
    return read_pack(save(folder, name, content))


def errors(folder, name, content):
    """Each error's line and message."""
    with pytest.raises(PackError) as caught:
        read(folder, name, content)
    return [(item.line, item.message) for item in caught.value.problems if item.is_error]


def warnings(reading):
    return "\n".join(map(str, reading.warnings))


def answers(pack):
    """The known cells, by name and question."""
    return {
        item.name: {
            question.text: round(cell, 4)
            for question, cell in zip(pack.questions, row, strict=True)
            if not math.isnan(cell)
        }
        for item, row in zip(pack.possibilities, pack.table.tolist(), strict=True)
    }


def named(pack, name):
    return next(item for item in pack.possibilities if item.name == name)


def asked(pack, text):
    return next(question for question in pack.questions if question.text == text)


def needs(pack, item):
    """An item's ways of being reached, by question text."""
    texts = {question.id: question.text for question in pack.questions}
    return [{texts[need.question]: need.answer for need in way} for way in item.needs]
