"""Read the mood of a message and ask the right next question.

The public names load on first use, so that importing askwise costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from askwise.bots.hosting.mount import mount
    from askwise.bots.settings import Settings
    from askwise.engines.errors import AskwiseError
    from askwise.engines.models.line_up import line_up
    from askwise.engines.models.options import ModelOptions
    from askwise.engines.negotiation.engine import SentimentEngine
    from askwise.engines.negotiation.options import NegotiationOptions
    from askwise.engines.negotiation.verdict import Verdict
    from askwise.engines.packs.load import GAME_PACK, SUPPORT_PACK, load_pack
    from askwise.engines.uot.moves import Answer, Move, Step
    from askwise.engines.uot.open_set.asker import Asker
    from askwise.engines.uot.open_set.brief import Brief, Table
    from askwise.engines.uot.open_set.writer import Writer
    from askwise.engines.uot.planner import Planner

__all__ = [
    "GAME_PACK",
    "SUPPORT_PACK",
    "Answer",
    "Asker",
    "AskwiseError",
    "Brief",
    "ModelOptions",
    "Move",
    "NegotiationOptions",
    "Planner",
    "SentimentEngine",
    "Settings",
    "Step",
    "Table",
    "Verdict",
    "Writer",
    "line_up",
    "load_pack",
    "mount",
]

_HOMES = {
    "bots.hosting.mount": ("mount",),
    "bots.settings": ("Settings",),
    "engines.errors": ("AskwiseError",),
    "engines.models.line_up": ("line_up",),
    "engines.models.options": ("ModelOptions",),
    "engines.negotiation.engine": ("SentimentEngine",),
    "engines.negotiation.options": ("NegotiationOptions",),
    "engines.negotiation.verdict": ("Verdict",),
    "engines.packs.load": ("GAME_PACK", "SUPPORT_PACK", "load_pack"),
    "engines.uot.moves": ("Answer", "Move", "Step"),
    "engines.uot.open_set.asker": ("Asker",),
    "engines.uot.open_set.brief": ("Brief", "Table"),
    "engines.uot.open_set.writer": ("Writer",),
    "engines.uot.planner": ("Planner",),
}


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"askwise.{home}"), name)
    raise AttributeError(f"module 'askwise' has no attribute {name!r}")
