"""A runbook of tests in order: each step says what to check, and what to do if that fails."""

import re
from collections.abc import Sequence

from askwise.engines.packs.document import Document, Entry, QuestionEntry, add_entry
from askwise.engines.packs.shapes.pages.article import (
    STEP_HEADING,
    as_step,
    sections,
    warn_of_prose,
)
from askwise.engines.packs.shapes.pages.markup import Block
from askwise.engines.packs.source import Source

_FAILING = re.compile(r"\W*(if\b.{0,60}\b(fails?|failed|not|no)\b|otherwise|on failure)", re.I)
_MAX_TESTS = 200


def read_runbook(blocks: Sequence[Block], link: str, source: Source) -> Document | None:
    """A question and a fix for each step, if every step of the page is such a test."""
    steps = [
        block for block in blocks if block.kind == "heading" and STEP_HEADING.match(block.text)
    ]
    if not 1 < len(steps) <= _MAX_TESTS:
        return None
    tests, rest = sections(blocks, steps[0].level, STEP_HEADING.match)
    document = Document()
    for number, (heading, *body) in enumerate(tests, 1):
        texts = [as_step(block) for block in body]
        failure = next((place for place, text in enumerate(texts) if _FAILING.match(text)), None)
        if failure is None:
            return None
        passed, key = tuple(document.questions), f"step{number}"
        subject = STEP_HEADING.sub("", heading.text, count=1) or heading.text
        document.questions[key] = QuestionEntry(
            text=f"Does this check pass: {subject.rstrip('.?')}?",
            help="\n".join(texts[:failure]),
            needs=tuple({before: True} for before in passed[-1:]),
        )
        entry = Entry(yes=passed, no=(key,), steps=tuple(texts[failure:]), link=link)
        entry.source = f"{source.name}:{heading.line}"
        add_entry(document.possibilities, f"Failed check: {subject}", entry)
    warn_of_prose(rest, "outside the numbered steps", source)
    return document
