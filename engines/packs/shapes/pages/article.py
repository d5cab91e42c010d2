"""Prose becomes suggestions: an article with its link, or one for each problem in a guide."""

import re
from collections.abc import Callable, Sequence

from askwise.engines.packs.document import Document, Entry, add_entry
from askwise.engines.packs.problems import quote
from askwise.engines.packs.shapes.pages.markup import Block
from askwise.engines.packs.shapes.tables.fixes import ask_about
from askwise.engines.packs.source import Source

_MAX_TEXT = 3_000  # about what one chat message holds
_MAX_PHRASE = 300
_MAX_PHRASES = 20
_SYMPTOM_HEADING = re.compile(r"\W*(symptoms?|problem|issue|error|meaning|description)\W*", re.I)
# Headings that divide one article, where others would each name a problem.
_PART_HEADING = re.compile(
    r"\W*(\d+\W+)?((step|part|option|method) ?\d.*|(on|for) .*|windows|mac ?(os)?|linux|ios|android"
    r"|((common|known|possible|likely|root|related|next|more|additional) )?(symptoms?|problems?"
    r"|issues?|errors?|meaning|description|impact|causes?|diagnosis|mitigation|solutions?|fix(es)?"
    r"|resolution|workarounds?|steps|overview|summary|introduction|background|prerequisites"
    r"|requirements|before you \w+|notes?|links|articles|resources|references|see also|contents"
    r"|escalation|verification|prevention|troubleshooting|information|tips))\W*",
    re.IGNORECASE,
)
STEP_HEADING = re.compile(r"\W*step ?\d+\W*", re.IGNORECASE)
_ITEM_NUMBER = re.compile(r"^\d+\. ")


def read_article(title: str, blocks: Sequence[Block], link: str, source: Source) -> Entry:
    steps: list[str] = []
    room = _MAX_TEXT
    for block in blocks:
        text = as_step(block)
        if len(text) > room:
            source.warn(
                block.line,
                f"{quote(title)} is shown only as far as this, and its link leads to the rest. "
                "`askwise pack build` can turn all of it into short fixes.",
            )
            if not steps:
                steps.append(f"{text[:room]}…")
            steps.append("This is only the start. Read the whole article before you begin.")
            break
        steps.append(text)
        room -= len(text)
    return Entry(
        symptoms=_phrases(title, blocks), steps=tuple(steps), link=link, source=source.name
    )


def as_step(block: Block) -> str:
    if block.kind == "heading":
        return block.text if block.text.endswith((":", "?")) else f"{block.text}:"
    return (_ITEM_NUMBER.sub("", block.text) if block.kind == "item" else block.text).strip()


def _phrases(title: str, blocks: Sequence[Block]) -> tuple[str, ...]:
    """What an opening message is matched against: the title, the symptoms and the headings."""
    phrases = [title, *[block.text for block in blocks if block.kind == "paragraph"][:1]]
    is_symptom = False
    for block in blocks:
        if block.kind == "heading":
            is_symptom = bool(_SYMPTOM_HEADING.fullmatch(block.text))
            if not _PART_HEADING.fullmatch(block.text):
                phrases.append(block.text)
        elif is_symptom:
            phrases.append(block.text)
    return tuple(dict.fromkeys(phrase[:_MAX_PHRASE] for phrase in phrases))[:_MAX_PHRASES]


def read_guide(blocks: Sequence[Block], link: str, source: Source) -> Document | None:
    """A suggestion for each heading that names a problem, if the page is laid out that way."""
    headings = [block for block in blocks if block.kind == "heading"]
    problems = [block for block in headings if not _PART_HEADING.fullmatch(block.text)]
    levels = [block.level for block in problems]
    level = next((level for level in range(1, 7) if levels.count(level) > 1), None)
    if level is None or any(STEP_HEADING.match(block.text) for block in headings):
        return None
    found, rest = sections(blocks, level, lambda text: not _PART_HEADING.fullmatch(text))
    document = Document(unstated="no")
    for heading, *body in found:
        entry = read_article(heading.text, body, link, source)
        entry.yes = (ask_about(heading.text, document),)
        add_entry(document.possibilities, heading.text, entry)
    warn_of_prose(rest, "under no problem's heading", source)
    return document


def sections(
    blocks: Sequence[Block], level: int, is_wanted: Callable[[str], object]
) -> tuple[list[list[Block]], list[Block]]:
    """The wanted headings of one level, each with what is under it, and all the other blocks."""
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
