"""Runs `askwise eval questions`, and prints its results as a table, JSON and a plot."""

import asyncio
import json
import sys
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path

from rich.progress import MofNCompleteColumn

from askwise.bots.cli import terminal
from askwise.bots.cli.resources import open_models
from askwise.bots.settings import Settings
from askwise.engines.errors import AskwiseError
from askwise.engines.evaluation.experiment import Experiment
from askwise.engines.evaluation.game_scores import GameScores, score
from askwise.engines.models.base import LanguageModel
from askwise.engines.uot.open_set.brief import transcript

PICTURES = (".png", ".svg", ".pdf")
STANDARD_OUTPUT = Path("-")
_MARKERS = "osD^v<>+x"  # hollow, so that lines which coincide all show
_HEADINGS = ("SR % (95%)", "MSC", "MCL", "wrong", "calls", "tokens in", "out", "$", "ms a turn")
_LEGEND = """\
SR: games won. MSC: mean turns in those. MCL: mean turns in all.
Wrong guesses, calls, tokens and dollars are per game, without the player's."""


def check_outputs(as_json: Path | None, plot: Path | None) -> None:
    """Check the files' names before the games, which may cost money."""
    if plot and plot.suffix.lower() not in PICTURES:
        raise AskwiseError(f"--plot takes a name that ends in {', '.join(PICTURES)}.")
    for path in (as_json, plot):
        if path and (path.is_dir() or not path.parent.is_dir()):
            raise AskwiseError(f"{path} cannot be written: name a file in a folder that exists.")


def run(
    experiment: Experiment, settings: Settings, parallel: int, out: Path | None, plot: Path | None
) -> None:
    if experiment.warning:
        print(experiment.warning, file=sys.stderr)
    conditions = asyncio.run(_play(experiment, settings, parallel))
    if not any(experiment.games.values()):
        raise AskwiseError(terminal.NOTHING_MEASURED)
    methods = [score(games, name, experiment.turns) for name, games in experiment.games.items()]
    remarks = list(experiment.remarks())
    if experiment.out_of_budget:
        remarks.append(terminal.STOPPED_EARLY)
    games = [
        {"method": name, "target": x.target, "won": x.won, "moves": transcript(x.steps)}
        for name, played in experiment.games.items()
        for x in played
    ]
    scores = [each.model_dump() for each in methods]
    document = {"conditions": conditions, "remarks": remarks, "methods": scores, "games": games}
    title = f"{methods[0].games:,} games: {conditions}"
    if out == STANDARD_OUTPUT:
        print(json.dumps(document, indent=2))
    else:
        _show(title, methods, remarks)
    try:
        if out and out != STANDARD_OUTPUT:
            out.write_text(json.dumps(document, indent=2) + "\n", encoding="utf-8")
        if plot:
            _draw(title, methods, plot)
    except OSError as error:
        raise AskwiseError(f"{error.filename} cannot be written: {error.strerror}.") from None


async def _play(experiment: Experiment, settings: Settings, parallel: int) -> str:
    """Play the games behind a progress bar, and return their conditions."""
    async with AsyncExitStack() as stack:
        models: Sequence[LanguageModel] = ()
        if experiment.needs_models:
            models, _ = await stack.enter_async_context(open_models(settings))
        trial = experiment.trial(models, settings, settings)
        total = len(experiment.targets) * len(experiment.methods)
        with terminal.progress("Playing", total, MofNCompleteColumn()) as advance:
            await experiment.run(trial, parallel, advance)
    return experiment.conditions(trial)


def _show(title: str, methods: Sequence[GameScores], remarks: Sequence[str]) -> None:
    table = terminal.methods_table(_HEADINGS, tight=True)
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
    terminal.show(title, table, _LEGEND, *failures, *remarks)


def _draw(title: str, methods: Sequence[GameScores], path: Path) -> None:
    from askwise.engines.figures import Figure, MaxNLocator, PercentFormatter

    figure = Figure(figsize=(8, 4.5), dpi=130, layout="constrained")
    axes = figure.subplots()
    turns = range(1, len(methods[0].success_by_turn) + 1)
    for each, marker in zip(methods, _MARKERS, strict=False):
        label = f"{each.method} ({each.success_rate:.0%})"
        axes.plot(turns, each.success_by_turn, marker=marker, fillstyle="none", label=label)
    axes.set(xlabel="Turns, guesses included", ylabel="Games won", ylim=(-0.02, 1.02))
    figure.suptitle(title, fontsize=9, wrap=True, parse_math=False)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(path)
