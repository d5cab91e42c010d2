"""The work behind `askwise eval questions`: check what was asked for, then play the games."""

import asyncio
import logging
import random
import sys
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from askwise.bots.cli.labeller import RAISE_THE_CAP
from askwise.bots.settings import Settings, load_settings
from askwise.engines.decoding import open_text
from askwise.engines.errors import AskwiseError
from askwise.engines.models.base import LanguageModel
from askwise.engines.models.budget import BUDGET_SPENT, Budgeted, BudgetSpentError
from askwise.engines.models.line_up import line_up
from askwise.engines.packs.load import load_pack
from askwise.engines.packs.pack import Pack, Possibility
from askwise.engines.packs.source import tidy
from askwise.engines.uot.knowledge import prepare
from askwise.engines.uot.open_set.brief import NO_PACK, Brief, Table
from askwise.engines.uot.open_set.names import LONGEST_NAME, Names, one_line, plain
from askwise.engines.uot.open_set.writer import Writer
from askwise.engines.uot.paper.search import LARGEST_CLOSED_SET
from askwise.engines.uot.simulation import TablePlayer
from askwise.engines.uot.trials.methods import ASKWISE, TABLE, WITH_A_MODEL
from askwise.engines.uot.trials.players import ByModel, FromTable, Player
from askwise.engines.uot.trials.trial import Played, Trial

COPY_MISTAKES = 0.05
LARGEST_LIST = 10_000_000  # bytes
_NO_MODEL = "needs a language model. Set ASKWISE_OPENAI_API_KEY or ASKWISE_ANTHROPIC_API_KEY."


@dataclass(frozen=True)
class Setup:
    """The command's options."""

    pack: Path | None
    targets: Path | None
    methods: Sequence[str]
    player: str
    closed: bool | None
    brief: Brief
    turns: int
    limit: int | None
    mistakes: float | None
    withheld: float
    unsure: float
    seed: int
    cold: bool
    parallel: int


@dataclass
class Results:
    turns: int
    conditions: str
    remarks: list[str]
    played: dict[str, list[Played]] = field(default_factory=dict)  # by method


async def measure(setup: Setup) -> Results:
    if not setup.pack and not setup.targets:
        raise AskwiseError("Name a pack, or a list of targets with --targets.")
    settings = load_settings()
    pack = load_pack(setup.pack) if setup.pack else NO_PACK
    targets = _listed(setup.targets, pack) if setup.targets else list(pack.possibilities)
    known = _known(setup, pack, targets)
    methods = _methods(setup.methods, known, settings)
    asks_a_model = bool(settings.language_models) and methods != [TABLE]
    who = setup.player or ("model" if asks_a_model else "pack")
    by_model = who == "model" or who in settings.language_models
    async with _models(settings, wanted=asks_a_model or by_model) as models:
        player: Player
        if by_model:
            player = _model_player(who, setup, models)
            who = player.model.name
        else:
            player = _table_player(who, setup, pack)
            targets = _playable(targets, player.table.answers)
        writer = Writer(models[0], options=settings) if asks_a_model else None
        trial = Trial(Table(known, settings), setup.brief, player, setup.turns, writer, setup.cold)
        results = Results(setup.turns, _conditions(trial, who), [*_remarks(trial, methods)])
        sample = random.Random(setup.seed).sample(targets, len(targets))[: setup.limit]
        await _play_all(trial, methods, sample, setup.parallel, results)
    if not any(results.played.values()):
        raise AskwiseError(f"Nothing was measured: {BUDGET_SPENT}. {RAISE_THE_CAP}")
    return results


def _conditions(trial: Trial, who: str) -> str:
    size = len(trial.table.pack.possibilities)
    kind = f"a closed set of {size:,}" if size else "an open set"
    asker = f", asked by {trial.writer.model.name}" if trial.writer else ""
    player = "a noisy copy of the pack" if who == "pack" else who
    return f"{kind}, {trial.turns} turns{asker}, answered by {player}"


def _remarks(trial: Trial, methods: Sequence[str]) -> Iterator[str]:
    """What a reader of the figures could not tell from them."""
    known = trial.table.pack
    if len(known.possibilities) > LARGEST_CLOSED_SET and set(methods) - {TABLE, ASKWISE}:
        yield (
            f"The paper's methods are told at most {LARGEST_CLOSED_SET} possibilities. "
            "With more, a game is played as an open set."
        )
    if isinstance(trial.player, FromTable):
        columns = prepare(trial.player.table.answers).columns
        lacking = [each.text for each in known.questions if not columns.alike(each.text)]
        if lacking:
            yield (
                f"The player lacks {len(lacking):,} of the pack's {len(known.questions):,} "
                f"questions, such as {lacking[0]!r}. Questions are matched by their wording."
            )
        if lacking or trial.writer:
            yield 'A table says "don\'t know" to a question that it lacks.'


def _listed(path: Path, pack: Pack) -> list[Possibility]:
    """A target that the pack knows is the pack's, so that its aliases count."""
    try:
        if path.stat().st_size > LARGEST_LIST:
            raise AskwiseError(f"{path} is larger than {LARGEST_LIST:,} bytes.")
        lines = tidy(open_text(path.read_bytes()).read()).splitlines()
    except OSError as error:
        raise AskwiseError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeError:
        raise AskwiseError(f"{path} is damaged, or is not text.") from None
    names, targets = Names(pack.possibilities), {}
    for number, name in enumerate(map(one_line, lines), 1):
        if name and (len(name) > LONGEST_NAME or not plain(name)):
            raise AskwiseError(
                f"{path}, line {number}: {name[:40]!r} is not a name of 1 to {LONGEST_NAME} "
                "letters. Write one target on each line."
            )
        if name:
            row = names.row(name)
            target = Possibility(plain(name), name) if row is None else pack.possibilities[row]
            targets[target.id] = target
    if not targets:
        raise AskwiseError(f"{path} is empty. Write one target on each line.")
    return list(targets.values())


def _known(setup: Setup, pack: Pack, targets: Sequence[Possibility]) -> Pack:
    """What the methods are told."""
    if setup.closed and not setup.pack:
        return Pack("targets", tuple(targets), (), np.empty((len(targets), 0), np.float32))
    return NO_PACK if setup.closed is False else pack


def _methods(named: Sequence[str], known: Pack, settings: Settings) -> list[str]:
    every = [TABLE, *WITH_A_MODEL]
    methods = [each.strip().casefold() for name in named for each in name.split(",")]
    if "all" in methods:
        methods = every if known.questions else list(WITH_A_MODEL)
    methods = methods or [TABLE if known.questions else ASKWISE]
    for method in methods:
        if method not in every:
            raise AskwiseError(f"There is no method {method!r}. Choose from {', '.join(every)}.")
        if method == TABLE and not known.questions:
            raise AskwiseError("The method table needs a pack with questions, as a closed set.")
        table_will_do = known.questions and method in (TABLE, ASKWISE)
        if not (settings.language_models or table_will_do):
            raise AskwiseError(f"The method {method} {_NO_MODEL}")
    return list(dict.fromkeys(methods))


@asynccontextmanager
async def _models(settings: Settings, *, wanted: bool) -> AsyncIterator[list[LanguageModel]]:
    """They spend from the same daily budget as the bot."""
    if not wanted or not settings.language_models:
        yield []
        return

    from askwise.bots.runtime.services import budget

    logging.getLogger("askwise").setLevel(logging.ERROR)  # failures are counted in the report
    async with AsyncExitStack() as stack:
        clients = line_up(settings)
        stack.push_async_callback(clients.close)
        store = await settings.open_store()
        stack.push_async_callback(store.close)
        yield [Budgeted(client, budget(store, settings)) for client in clients]


def _model_player(who: str, setup: Setup, models: Sequence[LanguageModel]) -> ByModel:
    if not models:
        raise AskwiseError(f"--player model {_NO_MODEL}")
    if setup.mistakes or setup.withheld or setup.unsure:
        raise AskwiseError("--mistakes, --withheld and --unsure need a table as --player.")
    return ByModel(next((each for each in models if each.name == who), models[0]))


def _table_player(who: str, setup: Setup, pack: Pack) -> FromTable:
    if who == "pack":
        answers, usual_mistakes = pack, COPY_MISTAKES
    elif Path(who).exists():
        answers, usual_mistakes = load_pack(who), 0
    else:
        raise AskwiseError(f"--player {who} is not a file, pack, model, or in ASKWISE_LINE_UP.")
    mistakes = usual_mistakes if setup.mistakes is None else setup.mistakes
    return FromTable(TablePlayer(answers, mistakes, setup.withheld, setup.unsure, seed=setup.seed))


def _playable(targets: Sequence[Possibility], answers: Pack) -> list[Possibility]:
    rows = prepare(answers).rows
    missing = [target.name for target in targets if not rows.alike(target.name)]
    some = ", ".join(map(repr, missing[:5]))
    if len(missing) == len(targets):
        raise AskwiseError(
            f"The player has no answers for any target, such as {some}. Name another with --player."
        )
    if missing:
        print(f"Left out {len(missing):,} that the player lacks, such as {some}.", file=sys.stderr)
    return [target for target in targets if rows.alike(target.name)]


async def _play_all(
    trial: Trial,
    methods: Sequence[str],
    targets: Sequence[Possibility],
    parallel: int,
    results: Results,
) -> None:
    """Every method plays a target before the next, so a run that is cut short is still fair."""
    waiting = iter(targets)
    results.played = {method: [] for method in methods}

    async def play(advance: Callable[[], None]) -> None:
        for target in waiting:
            games = {}
            for method in methods:
                games[method] = await trial.play(method, target)
                advance()
            for method, played in games.items():
                results.played[method].append(played)

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        advance = partial(bar.advance, bar.add_task("Playing", total=len(targets) * len(methods)))
        try:
            async with asyncio.TaskGroup() as players:
                for _ in range(parallel):
                    players.create_task(play(advance))
        except* BudgetSpentError:
            results.remarks.append(f"Stopped early: {BUDGET_SPENT}. {RAISE_THE_CAP}")
