"""An experiment on question asking: checks its set-up, then plays each method for each target."""

import asyncio
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from askwise.engines.decoding import open_text
from askwise.engines.errors import AskwiseError
from askwise.engines.evaluation.trial import ASKWISE, TABLE, WITH_A_MODEL, Trial
from askwise.engines.models.base import LanguageModel
from askwise.engines.models.budget import BudgetSpentError
from askwise.engines.packs.load import load_pack
from askwise.engines.packs.pack import Pack, Possibility
from askwise.engines.text import tidy
from askwise.engines.uot.knowledge import prepare
from askwise.engines.uot.open_set.brief import NO_PACK, Brief, Table
from askwise.engines.uot.open_set.names import LONGEST_NAME, Names, list_item, name_key
from askwise.engines.uot.open_set.writer import Writer
from askwise.engines.uot.options import OpenSetOptions, QuestionOptions
from askwise.engines.uot.paper import LARGEST_CLOSED_SET
from askwise.engines.uot.simulation import PlayedGame, TablePlayer

COPY_MISTAKES = 0.05
LARGEST_LIST = 10_000_000  # bytes
_NO_MODEL = "needs a language model. Set ASKWISE_OPENAI_API_KEY or ASKWISE_ANTHROPIC_API_KEY."


@dataclass
class Experiment:
    """The options of `askwise eval questions`. Building it raises `AskwiseError` for a bad one."""

    line_up: Sequence[str]  # the names of the language models
    pack_file: Path | None
    targets_file: Path | None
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

    def __post_init__(self) -> None:
        if not self.pack_file and not self.targets_file:
            raise AskwiseError("Name a pack, or a list of targets with --targets.")
        pack = load_pack(self.pack_file) if self.pack_file else NO_PACK
        targets = _listed(self.targets_file, pack) if self.targets_file else pack.possibilities
        self._known = NO_PACK if self.closed is False else pack  # what the methods are told
        if self.closed and not self.pack_file:
            self._known = Pack("targets", targets, (), np.empty((len(targets), 0), np.float32))
        self.methods = _methods(self.methods, self._known, has_model=bool(self.line_up))
        self._asks_a_model = bool(self.line_up) and self.methods != [TABLE]
        self.player = self.player or ("model" if self._asks_a_model else "pack")
        self._table_player = self._as_table(pack)
        self.needs_models = self._asks_a_model or not self._table_player
        self.warning = ""
        if self._table_player:
            targets, self.warning = _playable(targets, self._table_player.answers)
        self.targets = random.Random(self.seed).sample(targets, len(targets))[: self.limit]
        self.games: dict[str, list[PlayedGame]] = {method: [] for method in self.methods}
        self.out_of_budget = False

    def trial(
        self, models: Sequence[LanguageModel], planning: QuestionOptions, open_set: OpenSetOptions
    ) -> Trial:
        """Set up the games. `models` is the line-up, if `needs_models`."""
        player = self._table_player or next((x for x in models if x.name == self.player), models[0])
        writer = Writer(models[0], options=open_set) if self._asks_a_model else None
        return Trial(
            Table(self._known, planning), self.brief, player, self.turns, writer, self.cold
        )

    async def run(self, trial: Trial, parallel: int, advance: Callable[[], None]) -> None:
        """Fill `games`. All methods play a target before the next, so a run cut short is fair."""
        waiting = iter(self.targets)

        async def play() -> None:
            for target in waiting:
                games = {}
                for method in self.methods:
                    games[method] = await trial.play(method, target)
                    advance()
                for method, game in games.items():
                    self.games[method].append(game)

        try:
            async with asyncio.TaskGroup() as players:
                for _ in range(parallel):
                    players.create_task(play())
        except* BudgetSpentError:
            self.out_of_budget = True

    def conditions(self, trial: Trial) -> str:
        size = len(self._known.possibilities)
        kind = f"a closed set of {size:,}" if size else "an open set"
        asker = f", asked by {trial.writer.model.name}" if trial.writer else ""
        who = self.player if isinstance(trial.player, TablePlayer) else trial.player.name
        player = "a noisy copy of the pack" if who == "pack" else who
        return f"{kind}, {self.turns} turns{asker}, answered by {player}"

    def remarks(self) -> Iterator[str]:
        """Yield what a reader could not tell from the figures."""
        known = self._known
        if len(known.possibilities) > LARGEST_CLOSED_SET and set(self.methods) - {TABLE, ASKWISE}:
            yield (
                f"The paper's methods are told at most {LARGEST_CLOSED_SET} possibilities. "
                "With more, a game is played as an open set."
            )
        if self._table_player:
            columns = prepare(self._table_player.answers).columns
            lacking = [each.text for each in known.questions if not columns.alike(each.text)]
            if lacking:
                yield (
                    f"The player lacks {len(lacking):,} of the pack's {len(known.questions):,} "
                    f"questions, such as {lacking[0]!r}. Questions are matched by their wording."
                )
            if lacking or self._asks_a_model:
                yield 'A table says "don\'t know" to a question that it lacks.'

    def _as_table(self, pack: Pack) -> TablePlayer | None:
        """Return the player, or None if a language model plays."""
        who = self.player
        if who == "model" or who in self.line_up:
            if not self.line_up:
                raise AskwiseError(f"--player model {_NO_MODEL}")
            if self.mistakes or self.withheld or self.unsure:
                raise AskwiseError("--mistakes, --withheld and --unsure need a table as --player.")
            return None
        if who != "pack" and not Path(who).exists():
            raise AskwiseError(f"--player {who} is not a file, pack, model, or in ASKWISE_LINE_UP.")
        answers, usual_mistakes = (pack, COPY_MISTAKES) if who == "pack" else (load_pack(who), 0)
        mistakes = usual_mistakes if self.mistakes is None else self.mistakes
        return TablePlayer(answers, mistakes, self.withheld, self.unsure, seed=self.seed)


def _listed(path: Path, pack: Pack) -> tuple[Possibility, ...]:
    """Read a list of targets. One that the pack knows is the pack's, so that its aliases count."""
    try:
        if path.stat().st_size > LARGEST_LIST:
            raise AskwiseError(f"{path} is larger than {LARGEST_LIST:,} bytes.")
        lines = tidy(open_text(path.read_bytes()).read()).splitlines()
    except OSError as error:
        raise AskwiseError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeError:
        raise AskwiseError(f"{path} is damaged, or is not text.") from None
    names, targets = Names(pack.possibilities), {}
    for number, name in enumerate(map(list_item, lines), 1):
        if name and (len(name) > LONGEST_NAME or not name_key(name)):
            raise AskwiseError(
                f"{path}, line {number}: {name[:40]!r} is not a name of 1 to {LONGEST_NAME} "
                "letters. Write one target on each line."
            )
        if name:
            row = names.row(name)
            target = Possibility(name_key(name), name) if row is None else pack.possibilities[row]
            targets[target.id] = target
    if not targets:
        raise AskwiseError(f"{path} is empty. Write one target on each line.")
    return tuple(targets.values())


def _methods(named: Sequence[str], known: Pack, *, has_model: bool) -> list[str]:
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
        if not (has_model or table_will_do):
            raise AskwiseError(f"The method {method} {_NO_MODEL}")
    return list(dict.fromkeys(methods))


def _playable(targets: Sequence[Possibility], answers: Pack) -> tuple[tuple[Possibility, ...], str]:
    """Return the targets that the player has answers for, and a warning about any others."""
    rows = prepare(answers).rows
    missing = [target.name for target in targets if not rows.alike(target.name)]
    some = ", ".join(map(repr, missing[:5]))
    if len(missing) == len(targets):
        raise AskwiseError(
            f"The player has no answers for any target, such as {some}. Name another with --player."
        )
    warning = f"Left out {len(missing):,} that the player lacks, such as {some}." if missing else ""
    return tuple(target for target in targets if rows.alike(target.name)), warning
