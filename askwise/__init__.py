"""Read the mood of a message and ask the right next question.

The public names load on first use, so that importing askwise costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from askwise.bots.hosting.mount import mount as mount
    from askwise.bots.settings import Settings as Settings
    from askwise.engines.errors import AskwiseError as AskwiseError
    from askwise.engines.models.line_up import line_up as line_up
    from askwise.engines.models.options import ModelOptions as ModelOptions
    from askwise.engines.negotiation.engine import SentimentEngine as SentimentEngine
    from askwise.engines.negotiation.options import NegotiationOptions as NegotiationOptions
    from askwise.engines.negotiation.verdict import Verdict as Verdict
    from askwise.engines.packs.load import GAME_PACK as GAME_PACK
    from askwise.engines.packs.load import SUPPORT_PACK as SUPPORT_PACK
    from askwise.engines.packs.load import load_pack as load_pack
    from askwise.engines.uot.moves import Answer as Answer
    from askwise.engines.uot.moves import Move as Move
    from askwise.engines.uot.moves import Step as Step
    from askwise.engines.uot.open_set.asker import Asker as Asker
    from askwise.engines.uot.open_set.brief import Brief as Brief
    from askwise.engines.uot.open_set.brief import Table as Table
    from askwise.engines.uot.open_set.writer import Writer as Writer
    from askwise.engines.uot.planner import Planner as Planner

_PATHS = (
    "askwise.bots.hosting.mount.mount",
    "askwise.bots.settings.Settings",
    "askwise.engines.errors.AskwiseError",
    "askwise.engines.models.line_up.line_up",
    "askwise.engines.models.options.ModelOptions",
    "askwise.engines.negotiation.engine.SentimentEngine",
    "askwise.engines.negotiation.options.NegotiationOptions",
    "askwise.engines.negotiation.verdict.Verdict",
    "askwise.engines.packs.load.GAME_PACK",
    "askwise.engines.packs.load.SUPPORT_PACK",
    "askwise.engines.packs.load.load_pack",
    "askwise.engines.uot.moves.Answer",
    "askwise.engines.uot.moves.Move",
    "askwise.engines.uot.moves.Step",
    "askwise.engines.uot.open_set.asker.Asker",
    "askwise.engines.uot.open_set.brief.Brief",
    "askwise.engines.uot.open_set.brief.Table",
    "askwise.engines.uot.open_set.writer.Writer",
    "askwise.engines.uot.planner.Planner",
)
_HOMES = {name: home for home, _, name in (path.rpartition(".") for path in _PATHS)}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'askwise' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
