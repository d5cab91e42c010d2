"""Turns prose into fixes: one for an article, each problem of a guide, or each runbook test."""

import re
from collections.abc import Callable, Sequence

from askwise.engines.packs.document import Document, Entry, QuestionEntry
from askwise.engines.packs.importers import english
from askwise.engines.packs.importers.fixes import ask_about
from askwise.engines.packs.importers.markup import Block
from askwise.engines.packs.source import Source, quote

_MAX_TEXT = 3_000  # about what one chat message holds
_MAX_PHRASE = 300
_MAX_PHRASES = 20
_ITEM_NUMBER = re.compile(r"^\d+\. ")
_MAX_TESTS = 200


def read_article(title: str, blocks: Sequence[Block], link: str, source: Source) -> Entry:
    steps: list[str] = []
    room = _MAX_TEXT
    for block in blocks:
        text = _as_step(block)
        if len(text) > room:
            source.warn(
                block.line,
                f"{quote(title)} is shown only as far as this, and its link leads to the rest. "
                "`askwise pack build` can turn all of it into short fixes.",
            )
            if not steps:
                steps.append(f"{text[:room]}…")
            steps.append(english.CUT_SHORT)
            break
        steps.append(text)
        room -= len(text)
    symptoms = _phrases(title, blocks)
    return Entry(symptoms=symptoms, steps=tuple(steps), link=link, source=source.name)


def _as_step(block: Block) -> str:
    if block.kind == "heading":
        return block.text if block.text.endswith((":", "?")) else f"{block.text}:"
    return (_ITEM_NUMBER.sub("", block.text) if block.kind == "item" else block.text).strip()


def _phrases(title: str, blocks: Sequence[Block]) -> tuple[str, ...]:
    """Collect what an opening message is matched against: title, symptoms and headings."""
    phrases = [title, *[block.text for block in blocks if block.kind == "paragraph"][:1]]
    is_symptom = False
    for block in blocks:
        if block.kind == "heading":
            is_symptom = bool(english.SYMPTOM_HEADING.fullmatch(block.text))
            if not english.PART_HEADING.fullmatch(block.text):
                phrases.append(block.text)
        elif is_symptom:
            phrases.append(block.text)
    return tuple(dict.fromkeys(phrase[:_MAX_PHRASE] for phrase in phrases))[:_MAX_PHRASES]


def read_guide(blocks: Sequence[Block], link: str, source: Source) -> Document | None:
    """Make a suggestion of each heading that names a problem, if the page is laid out so."""
    headings = [block for block in blocks if block.kind == "heading"]
    problems = [block for block in headings if not english.PART_HEADING.fullmatch(block.text)]
    levels = [block.level for block in problems]
    level = next((level for level in range(1, 7) if levels.count(level) > 1), None)
    if level is None or any(english.STEP_HEADING.match(block.text) for block in headings):
        return None
    found, rest = _sections(blocks, level, lambda text: not english.PART_HEADING.fullmatch(text))
    document = Document(kind="support", unstated="no")
    for heading, *body in found:
        entry = read_article(heading.text, body, link, source)
        entry.yes = (ask_about(heading.text, document),)
        document.add(heading.text, entry)
    warn_of_prose(rest, "under no problem's heading", source)
    return document


def _sections(
    blocks: Sequence[Block], level: int, is_wanted: Callable[[str], object]
) -> tuple[list[list[Block]], list[Block]]:
    """Split blocks into the wanted headings of one level, each with its body, and the rest."""
    found: list[list[Block]] = []
    rest: list[Block] = []
    current = rest
    for block in blocks:
        if block.kind == "heading" and block.level <= level:
            current = rest
            if block.level == level and is_wanted(block.text):
                found.append(current := [])
        current.append(block)
    return found, rest


def warn_of_prose(blocks: Sequence[Block], where: str, source: Source) -> None:
    if prose := [block for block in blocks if block.kind != "heading"]:
        source.warn(
            prose[0].line,
            f"Left out: {len(prose)} passage(s) {where}, from {quote(prose[0].text, 40)} on. "
            "`askwise pack build` turns prose into questions and fixes.",
        )


def read_runbook(blocks: Sequence[Block], link: str, source: Source) -> Document | None:
    """Make a question and a fix of each step, if all say what to check and what if it fails."""
    is_step = english.STEP_HEADING.match
    steps = [block for block in blocks if block.kind == "heading" and is_step(block.text)]
    if not 1 < len(steps) <= _MAX_TESTS:
        return None
    tests, rest = _sections(blocks, steps[0].level, is_step)
    document = Document(kind="support")
    for number, (heading, *body) in enumerate(tests, 1):
        texts = [_as_step(block) for block in body]
        failure = next((at for at, text in enumerate(texts) if english.FAILING.match(text)), None)
        if failure is None:
            return None
        passed, key = tuple(document.questions), f"step{number}"
        subject = english.STEP_HEADING.sub("", heading.text, count=1) or heading.text
        document.questions[key] = QuestionEntry(
            text=english.PASSES_CHECK.format(subject.rstrip(".?")),
            help="\n".join(texts[:failure]),
            needs=tuple({before: True} for before in passed[-1:]),
        )
        entry = Entry(yes=passed, no=(key,), steps=tuple(texts[failure:]), link=link)
        entry.source = f"{source.name}:{heading.line}"
        document.add(english.FAILED_CHECK.format(subject), entry)
    warn_of_prose(rest, "outside the numbered steps", source)
    return document
