"""`askwise eval`: measures the negotiators, or the ways of asking questions."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Measure the engines on your own data.", no_args_is_help=True)


class TaskOption(StrEnum):
    GAME = "game"
    SUPPORT = "support"


@app.command()
def sentiment(
    file: Annotated[
        Path, typer.Argument(help="Messages and their labels: .csv or .tsv, or else JSON lines.")
    ],
    column: Annotated[str, typer.Option(help="The field or column that holds the text.")] = "text",
    label_column: Annotated[str, typer.Option(help="The one that holds the label.")] = "label",
    labels: Annotated[
        str, typer.Option(help="What the file's own labels mean, as in 0=negative,1=positive.")
    ] = "",
    limit: Annotated[
        int | None, typer.Option(min=1, help="Use a random sample of this size, always the same.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Compare each negotiator alone with each step of the negotiation, on your own labels."""
    from askwise.bots.cli import sentiment_report

    examples = sentiment_report.read_labelled(file, column, label_column, labels)
    sentiment_report.run(examples, limit, as_json=as_json)


@app.command()
def questions(
    pack: Annotated[
        Path | None,
        typer.Argument(help="What the methods know. Its possibilities are the targets."),
    ] = None,
    targets: Annotated[
        Path | None, typer.Option(help="A text file with a target on each line, to play instead.")
    ] = None,
    method: Annotated[
        list[str] | None,
        typer.Option(
            help="table, askwise, paper, direct, planning, chain-of-thought, self-consistency, "
            "reflexion, tree-of-thoughts, or all. Repeat it to compare. By default table, which "
            "calls no model, or askwise if there is no pack."
        ),
    ] = None,
    player: Annotated[
        str,
        typer.Option(
            help="Who answers: a table of answers (a path), `pack` for a noisy copy of the pack, "
            "`model`, or one of the line-up as PROVIDER:MODEL. By default pack, or model once a "
            "method needs one."
        ),
    ] = "",
    closed: Annotated[
        bool | None,
        typer.Option(
            "--closed/--open",
            help="Whether the methods are told the possibilities. By default only a pack's.",
            show_default=False,
        ),
    ] = None,
    task: Annotated[
        TaskOption, typer.Option(help="What a model is told it is doing.")
    ] = TaskOption.GAME,
    subject: Annotated[str, typer.Option(help="A theme that models are told: animals.")] = "",
    turns: Annotated[int, typer.Option(min=1, max=100, help="The limit, guesses included.")] = 20,
    limit: Annotated[int | None, typer.Option(min=1, help="Play a sample of this size.")] = None,
    mistakes: Annotated[
        float | None,
        typer.Option(min=0, max=1, help="Answers turned round: 0.05 in a noisy copy, else 0."),
    ] = None,
    withheld: Annotated[float, typer.Option(min=0, max=1, help="Yeses that become no.")] = 0,
    unsure: Annotated[float, typer.Option(min=0, max=1, help="Answers of “don't know”.")] = 0,
    seed: Annotated[int, typer.Option(help="For the sample and the player's slips.")] = 0,
    cold: Annotated[bool, typer.Option("--cold", help="Empty the cache for each game.")] = False,
    parallel: Annotated[int, typer.Option(min=1, max=64, help="Games at once.")] = 1,
    json: Annotated[
        Path | None, typer.Option(help="Write the figures and every game here. - prints them.")
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(help="Draw success against turns: .png, .svg or .pdf.")
    ] = None,
) -> None:
    """Measure askwise's planner, the paper's method or its baselines on your own targets."""
    from askwise.bots.cli import question_report
    from askwise.bots.settings import load_settings
    from askwise.engines.evaluation.experiment import Experiment
    from askwise.engines.uot.open_set.brief import Brief

    question_report.check_outputs(json, plot)
    settings = load_settings()
    experiment = Experiment(
        line_up=settings.language_models,
        pack_file=pack,
        targets_file=targets,
        methods=method or [],
        player=player,
        closed=closed,
        brief=Brief(task.value, subject),
        turns=turns,
        limit=limit,
        mistakes=mistakes,
        withheld=withheld,
        unsure=unsure,
        seed=seed,
        cold=cold,
    )
    question_report.run(experiment, settings, parallel, json, plot)
