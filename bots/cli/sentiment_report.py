"""Runs `askwise eval sentiment`: reads a labelled file, and prints the comparison's figures."""

import asyncio
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from rich.table import Table

from askwise.bots.cli import terminal
from askwise.bots.cli.labelling import ROWS_REPORTED, open_labeller
from askwise.bots.cli.message_files import Csv, JsonLines, MessageRow, find_column
from askwise.bots.lines import read_lines
from askwise.engines.errors import AskwiseError
from askwise.engines.evaluation.sentiment import Comparison, SentimentScores, labels_in, sample
from askwise.engines.models.budget import Metered
from askwise.engines.negotiation.verdict import LABELS, Example, Label

_SPELLINGS: dict[str, Label] = {word: label for label in LABELS for word in (label, label[:3])}


def read_labelled(path: Path, column: str, label_column: str, meanings: str) -> list[Example]:
    """Return the file's usable rows, and report the others."""
    spellings = _SPELLINGS | _parse_meanings(meanings)
    kind = Csv if path.suffix.lower() in (".csv", ".tsv") else JsonLines
    examples, problems = [], []
    for row in kind(read_lines(path), column):
        try:
            examples.append(_example(row, label_column, spellings))
        except AskwiseError as error:
            problems.append(f"Line {row.line}: {error}")
    if not examples:
        raise AskwiseError(" ".join([f"{path} has no labelled messages.", *problems[:1]]))
    if problems:
        total = f"Left out {len(problems):,} of {len(problems) + len(examples):,} rows."
        print(*problems[:ROWS_REPORTED], total, sep="\n", file=sys.stderr)
    return examples


def run(examples: Sequence[Example], limit: int | None, *, as_json: bool) -> None:
    comparison = asyncio.run(_compare(examples, limit))
    if not comparison.results:
        failed = f"Nothing was measured. {'; '.join(comparison.left_out)}."
        raise AskwiseError(terminal.NOTHING_MEASURED if comparison.out_of_budget else failed)
    result = comparison.report()
    if as_json:
        print(result.model_dump_json(indent=2))
        return
    title = f"{result.messages:,} messages, labelled {', '.join(result.labels)}"
    legend = "Confusion: each column is a true label, and counts the labels given to it."
    terminal.show(title, _summary(result), legend, _confusions(result), *_remarks(result))


async def _compare(examples: Sequence[Example], limit: int | None) -> Comparison:
    async with open_labeller(wait_for_reasoning=True) as labeller:
        masked = [Example(labeller.outgoing(text), x) for text, x in sample(examples, limit)]
        models = [Metered(model) for model in labeller.models]
        comparison = Comparison(labeller.engine, models, labels_in(examples))
        with terminal.progress("Comparing", len(masked)) as advance:
            await comparison.run(masked, advance)
    return comparison


def _parse_meanings(meanings: str) -> dict[str, Label]:
    parsed = {}
    for pair in filter(str.strip, meanings.casefold().split(",")):
        word, _, meaning = (part.strip() for part in pair.rpartition("="))
        if not word or meaning not in _SPELLINGS:
            raise AskwiseError(f"--labels has {pair!r}. Write it as in 0=negative,1=positive.")
        parsed[word] = _SPELLINGS[meaning]
    return parsed


def _example(row: MessageRow, label_column: str, spellings: Mapping[str, Label]) -> Example:
    if row.error:
        raise AskwiseError(row.error)
    name = find_column(list(row.fields), label_column)
    if name is None:
        raise AskwiseError(f'There is no "{label_column}". Name it with --label-column.')
    word = str(row.fields[name]).strip().casefold()
    if word not in spellings:
        raise AskwiseError(
            f"{word[:40]!r} is not negative, neutral or positive. "
            "Say what it means, as in --labels 0=negative,1=positive."
        )
    return Example(row.text, spellings[word])


def _summary(result: SentimentScores) -> Table:
    table = terminal.methods_table(["accuracy", "macro-F1 (95%)", "calls", "$ per 1,000", "ms"])
    for each in result.methods:
        low, high = each.macro_f1_interval
        table.add_row(
            each.method,
            f"{100 * each.accuracy:.1f}",
            f"{100 * each.macro_f1:.1f} ({100 * low:.1f} to {100 * high:.1f})",
            f"{each.calls:.2f}",
            f"{1000 * each.dollars:.2f}",
            f"{1000 * each.seconds:.1f}",
        )
    return table


def _confusions(result: SentimentScores) -> Table:
    given = " / ".join(label[:3] for label in result.labels)
    table = terminal.methods_table(f"truly {label}\n{given}" for label in result.labels)
    width = len(str(result.messages))
    for each in result.methods:
        cells = (" / ".join(f"{count:{width}}" for count in row) for row in each.confusion)
        table.add_row(each.method, *cells)
    return table


def _remarks(result: SentimentScores) -> list[str]:
    gain, whole = result.gain, result.methods[-1]
    low, high = gain.interval
    chance = ", which could be chance" if low <= 0 <= high else ""
    remarks = [
        f"Against the best single negotiator ({gain.over}), the vote of six gives "
        f"{100 * gain.macro_f1:+.1f} macro-F1 ({100 * low:+.1f} to {100 * high:+.1f}){chance}.",
        f"Its expected calibration error is {whole.calibration_error:.3f}.",
    ]
    if whole.accuracy_when_contested is not None:
        remarks.append(
            f"It called {whole.contested:.1%} of the messages contested, "
            f"and got {whole.accuracy_when_contested:.1%} of those right."
        )
    remarks.append(
        "Calls and times are per message. Before any method, the embedded classifiers together "
        f"take {1000 * result.reading_seconds:.1f} ms to read one."
    )
    if result.usage.calls:
        remarks.append(
            f"This run made {result.usage.calls:,} calls for ${result.usage.dollars:.4f}, "
            "those for the demonstrations' reasoning included."
        )
    remarks += [f"Left out {count:,}, as {cause}." for cause, count in result.left_out.items()]
    if result.out_of_budget:
        remarks.append(terminal.STOPPED_EARLY)
    return remarks
