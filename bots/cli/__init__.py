"""The `askwise` command. Each subcommand imports what it needs when it runs."""

import gc
import sys

import typer

from askwise.bots.cli import database, pack
from askwise.bots.cli.chat import chat
from askwise.bots.cli.doctor import doctor
from askwise.bots.cli.eval_questions import eval_questions
from askwise.bots.cli.eval_sentiment import eval_sentiment
from askwise.bots.cli.report import report
from askwise.bots.cli.sentiment import sentiment
from askwise.bots.cli.serve import manifest, serve
from askwise.bots.cli.taught import taught
from askwise.engines.errors import AskwiseError

app = typer.Typer(
    help="Reads the mood of a message and asks the right next question.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, tokens among them
)
for command in (chat, serve, sentiment, report, doctor, manifest):
    app.command()(command)

pack.app.command()(taught)
app.add_typer(pack.app, name="pack")
app.add_typer(database.app, name="database")

evaluate = typer.Typer(help="Measure the engines on your own data.", no_args_is_help=True)
evaluate.command("sentiment")(eval_sentiment)
evaluate.command("questions")(eval_questions)
app.add_typer(evaluate, name="eval")


def main() -> None:
    # Importing makes many objects and no garbage, and so does a turn. At the default threshold
    # the collector would take a sixth of the start.
    gc.set_threshold(50_000)
    # A message crosses between threads many times, and each crossing can wait this long.
    sys.setswitchinterval(0.001)
    try:
        app()
    except AskwiseError as error:
        print(f"askwise: {error}", file=sys.stderr)
        sys.exit(2)
