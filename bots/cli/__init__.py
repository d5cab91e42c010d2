"""The `askwise` command. Each subcommand imports what it needs when it runs."""

import gc
import sys

import typer

from askwise.bots.cli import bot, database, evaluate, pack
from askwise.bots.cli.report import report
from askwise.bots.cli.sentiment import sentiment
from askwise.bots.cli.taught import taught
from askwise.engines.errors import AskwiseError

app = typer.Typer(
    help="Reads the mood of a message and asks the right next question.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, tokens among them
)
for command in (bot.chat, bot.serve, sentiment, report, bot.doctor, bot.manifest):
    app.command()(command)

pack.app.command()(taught)
app.add_typer(pack.app, name="pack")
app.add_typer(database.app, name="database")
app.add_typer(evaluate.app, name="eval")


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
