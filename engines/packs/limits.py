"""Sets how large a pack may be. Input past a limit is refused before the work it would cause."""

MEGABYTE = 1_000_000

FILES = 10_000
PACK_BYTES = 300 * MEGABYTE  # all of a folder's files, and any one table
YAML_BYTES = 100 * MEGABYTE
PAGE_BYTES = 5 * MEGABYTE  # Markdown, HTML, Mermaid and plain text
EXPORT_BYTES = 50 * MEGABYTE  # JSON
DIAGRAM_BYTES = 20 * MEGABYTE  # draw.io, before and after it is inflated
WORKBOOK_BYTES = 600 * MEGABYTE  # xlsx, after it is inflated

INFLATION = 200  # times, for a workbook of over 50 MB inflated
SHEET_CELLS = 12_000_000

NESTING = 64
YAML_VALUES = 12_000_000  # an alias counts as all that it repeats
YAML_REPEATS = 1_000_000  # the values that aliases add
CHART_NODES = 5_000
CHART_EDGES = 20_000
BRANCHES = 200  # arrows from one box
SUBGRAPHS = 200
PAGE_COLUMNS = 1_000  # of a table in Markdown or HTML
MERGED_CELLS = 1_000_000  # in a page, the cells that repeat a merged one

POSSIBILITIES = 200_000
QUESTIONS = 50_000
FIXES = 20_000  # rows of one table
CELLS = 120_000_000  # rows that share a pattern count once

PROBLEMS = 100  # errors reported from one file


def table_excess(possibilities: int, questions: int, patterns: int | None = None) -> str:
    """Say what is too large about a table of this shape, or nothing."""
    cells = (possibilities if patterns is None else patterns) * questions
    for count, limit, what in (
        (possibilities, POSSIBILITIES, "possibilities"),
        (questions, QUESTIONS, "questions"),
        (cells, CELLS, "cells (possibilities times questions)"),
    ):
        if count > limit:
            return f"The pack is over the limit of {limit:,} {what}. Split it up."
    return ""
