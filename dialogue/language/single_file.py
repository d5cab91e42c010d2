"""Reads a translation in one TOML file: a table for each group of texts, and `[words]`.

That was the format of 0.1.0, so entries that have moved since are taken to their new places.
"""

import tomllib
from collections.abc import Callable
from pathlib import Path

from askwise.dialogue.language.catalogue import Catalogue, Template, dotted, reading
from askwise.engines.decoding import open_text
from askwise.engines.logs import log

# Lists that were texts, with | between their items.
_LISTS = {
    "general.opening_words": "openers",
    "game.play_words": "play",
    "game.more_words": "more",
    "game.remarks": "remarks",
    "game.telling_words": "telling",
    "game.lead_ins": "lead_ins",
    "support.accepting_words": "accepting",
    "support.declining_words": "declining",
    "support.me_too_words": "me_too",
    "support.venting_words": "venting",
    "cause.lead_ins": "cause_lead_ins",
}
# Texts that were made of two, and the English of those, for a file that has just one of them.
_JOINED: dict[str, tuple[str, str, Callable[[str, str], str]]] = {
    "card.facts_frustrated": ("card.facts", "card.frustrated", lambda a, b: a.replace("{mood}", b)),
    "game.theme_names_or_own": ("game.theme_names", "game.any_theme", lambda a, b: f"{a}. {b}"),
    "support.guides_cover_more": (
        "support.guides_cover",
        "support.more_subjects",
        lambda a, b: a.replace("{subjects}", f"{{subjects}}; {b}"),
    ),
}
_ENGLISH = {
    "card.facts": "From {user}. {reason}\n"
    "Mood: {mood}{negative} negative of {messages} labelled messages.",
    "card.frustrated": "frustrated; ",
    "game.theme_names": "Or type {cmd[play]} and one of: {names}",
    "game.any_theme": "Or name a theme of your own.",
    "support.guides_cover": "They cover: {subjects}. "
    "If yours is one of these, tell me in other words.",
    "support.more_subjects": "and {count} more",
}


def read_file(path: Path) -> Catalogue:
    with reading(path):
        tables = tomllib.loads(open_text(path.read_bytes()).read())
        words = tables.pop("words") if isinstance(tables.get("words"), dict) else {}
        texts = dotted(tables)
    words |= {name: texts.pop(key).split("|") for key, name in _LISTS.items() if key in texts}
    for key, (main, fragment, join) in _JOINED.items():
        if main in texts or fragment in texts:
            parts = texts.get(main, _ENGLISH[main]), texts.pop(fragment, _ENGLISH[fragment])
            texts.setdefault(key, join(*parts))
    if "card.facts" in texts:
        texts["card.facts"] = texts["card.facts"].replace("{mood}", "")
    # An alert no longer gives figures, which could single a person out.
    if any(blank in texts.get("alerts.drop", "") for blank in ("{negative", "{usual")):
        del texts["alerts.drop"]
        log.warning("translation_outdated", text="alerts.drop")
    return Catalogue(path, {key: Template([text]) for key, text in texts.items()}, words)
