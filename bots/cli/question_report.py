"""The results of `askwise eval questions`, as a table, JSON and a plot."""

import json
from collections.abc import Sequence
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

from askwise.bots.cli.question_trials import Results
from askwise.engines.errors import AskwiseError
from askwise.engines.uot.open_set.brief import transcript
from askwise.engines.uot.trials.trial import Figures, figures

PICTURES = (".png", ".svg", ".pdf")
STANDARD_OUTPUT = Path("-")
_MARKERS = "osD^v<>+x"  # hollow, so that lines which coincide all show
_HEADINGS = ("SR % (95%)", "MSC", "MCL", "wrong", "calls", "tokens in", "out", "$", "ms a turn")


def check_outputs(as_json: Path | None, plot: Path | None) -> None:
    """Before the games, which may cost money."""
    if plot and plot.suffix.lower() not in PICTURES:
        raise AskwiseError(f"--plot takes a name that ends in {', '.join(PICTURES)}.")
    for path in (as_json, plot):
        if path and (path.is_dir() or not path.parent.is_dir()):
            raise AskwiseError(f"{path} cannot be written: name a file in a folder that exists.")


def report(results: Results, as_json: Path | None, plot: Path | None) -> None:
    methods = [figures(name, games, results.turns) for name, games in results.played.items()]
    if as_json == STANDARD_OUTPUT:
        print(_as_json(results, methods))
    else:
        _show(results, methods)
    try:
        if as_json and as_json != STANDARD_OUTPUT:
            as_json.write_text(_as_json(results, methods) + "\n", encoding="utf-8")
        if plot:
            _draw(results, methods, plot)
    except OSError as error:
        raise AskwiseError(f"{error.filename} cannot be written: {error.strerror}.") from None


def _show(results: Results, methods: Sequence[Figures]) -> None:
    table = Table("method", box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for heading in _HEADINGS:
        table.add_column(heading, justify="right")
    for each in methods:
        low, high = each.interval
        table.add_row(
            each.method,
            f"{100 * each.success_rate:.1f} ({100 * low:.0f} to {100 * high:.0f})",
            "-" if each.turns_in_successes is None else f"{each.turns_in_successes:.1f}",
            *(f"{mean:.1f}" for mean in (each.turns, each.wrong_guesses, each.calls)),
            *(f"{tokens:,.0f}" for tokens in (each.input_tokens, each.output_tokens)),
            f"{each.dollars:.4f}",
            f"{1000 * each.seconds_per_turn:,.1f}",
        )
    failures = [
        f"{each.method} lost {count:,} to a failed model: {cause}."
        for each in methods
        for cause, count in each.failures.items()
    ]
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, width=200)
    console.print(f"{methods[0].games:,} games: {results.conditions}", table)
    console.print("SR: games won. MSC: mean turns in those. MCL: mean turns in all.")
    console.print("Wrong guesses, calls, tokens and dollars are per game, without the player's.")
    for line in (*failures, *results.remarks):
        console.print(line)


def _as_json(results: Results, methods: Sequence[Figures]) -> str:
    games = [
        {"method": name, "target": x.target, "won": x.game.won, "moves": transcript(x.steps)}
        for name, played in results.played.items()
        for x in played
    ]
    document = {
        "conditions": results.conditions,
        "remarks": results.remarks,
        "methods": [each.model_dump() for each in methods],
        "games": games,
    }
    return json.dumps(document, indent=2)


def _draw(results: Results, methods: Sequence[Figures], path: Path) -> None:
    from askwise.engines.figures import Figure, MaxNLocator, PercentFormatter

    figure = Figure(figsize=(8, 4.5), dpi=130, layout="constrained")
    axes = figure.subplots()
    turns = range(1, results.turns + 1)
    for each, marker in zip(methods, _MARKERS, strict=False):
        label = f"{each.method} ({each.success_rate:.0%})"
        axes.plot(turns, each.success_by_turn, marker=marker, fillstyle="none", label=label)
    axes.set(xlabel="Turns, guesses included", ylabel="Games won", ylim=(-0.02, 1.02))
    title = f"{methods[0].games:,} games: {results.conditions}"
    figure.suptitle(title, fontsize=9, wrap=True, parse_math=False)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(path)
