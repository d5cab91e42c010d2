"""The features: our own, and those that other packages name under `askwise.conversations`."""

from collections.abc import Collection

from askwise.dialogue.core.turn import Feature
from askwise.dialogue.game.commands import GAME
from askwise.dialogue.general.commands import GENERAL
from askwise.dialogue.sentiment.commands import SENTIMENT
from askwise.dialogue.sentiment.small_talk import CHAT
from askwise.dialogue.support.commands import SUPPORT
from askwise.engines.errors import AskwiseError
from askwise.engines.extensions import extensions

OURS = (SENTIMENT, GAME, SUPPORT, GENERAL, CHAT)
FEATURES = tuple(sorted((*OURS, *extensions("conversations", Feature)), key=lambda each: each.rank))
COMMANDS = tuple(name for feature in FEATURES for name in feature.commands)
TEXT_FOLDERS = tuple(feature.texts for feature in FEATURES if feature.texts)


def mounted(names: Collection[str] | None) -> tuple[Feature, ...]:
    """Return the features with these names, or all, along with what is always on."""
    if names is None:
        return FEATURES
    known = [feature.name for feature in FEATURES if feature.name]
    if unknown := sorted(set(names) - set(known)):
        raise AskwiseError(f"There is no feature {unknown[0]!r}. Choose from {', '.join(known)}.")
    return tuple(feature for feature in FEATURES if not feature.name or feature.name in names)
