"""Migrates the sessions and jobs that format 0001 stored. They are encrypted, so SQL cannot."""

from typing import Any

_INQUIRY = ("steps", "serial", "move", "asked_at", "notebook", "trail")


def upgraded(stored: dict[str, Any]) -> dict[str, Any]:
    match stored["kind"]:
        case "game" | "case" if "phase" not in stored:
            inquiry = {name: stored[name] for name in _INQUIRY if name in stored}
            return stored | {"phase": _phase(stored), "inquiry": inquiry}
        case "handover" if "phase" not in stored:
            return stored | {"phase": "with_team" if stored.get("delivered") else "sending"}
        case "read_reply" | "triage" | "read_aside" if "message" not in stored:
            text = stored.get("aside", stored["text"])
            guessed = {"informative": True, "describes": True, "request": "surely"}
            return stored | {"message": {"text": text, **guessed, **stored.get("reading", {})}}
    return stored


def _phase(stored: dict[str, Any]) -> str:
    is_game = stored["kind"] == "game"
    for flag in ("stepped_back", "incident", "thinking", "stalled"):
        if stored.get(flag):
            return flag
    if move := stored.get("move"):
        return "fix" if move["kind"] == "guess" and not is_game else str(move["kind"])
    return "lost" if is_game else "reading"
