"""What the model stand-ins are asked, and what they answer unless a test says otherwise."""

import enum
import json
import re
from dataclasses import dataclass

KEYWORDS = {
    "negative": r"\b(hate|awful|terrible|broken|useless|angry|worst|third time|again)\b",
    "positive": r"\b(love|great|thanks|thank you|perfect|wonderful|works for me|not bad)\b",
}


class Fault(enum.Enum):
    OUTAGE = enum.auto()
    NO_CREDIT = enum.auto()
    OWN_SPEND_LIMIT = enum.auto()
    TIER_SPEND_LIMIT = enum.auto()
    RATE_LIMIT = enum.auto()
    REFUSAL = enum.auto()
    REASONING_REFUSAL = enum.auto()
    CUT_OFF = enum.auto()
    EMPTY = enum.auto()
    ONLY_THINKING = enum.auto()
    RUBBISH = enum.auto()
    WEB_PAGE = enum.auto()


@dataclass(frozen=True)
class Call:
    """A request that the server admitted, in the same terms for both providers."""

    body: dict
    headers: dict
    system: str
    user: str
    schema: dict
    max_tokens: int

    @property
    def model(self):
        return self.body["model"]

    @property
    def shape(self):
        """The name of the pydantic model that was asked for."""
        return self.schema.get("title", "")

    @property
    def material(self):
        """The user turn of a negotiation prompt, which is JSON."""
        return json.loads(self.user)


def take_turn(call, label, confidence=0.9):
    """A generator's or a discriminator's reply that speaks for the label."""
    words = f"The wording shows how the writer feels. {call.model} reads it as {label}."
    if call.shape == "Answer":
        return {"explanation": words, "label": label, "confidence": confidence}
    agrees = call.material["exchange"][-1]["label"] == label
    attitude = "agree" if agrees else "disagree"
    return {"explanation": words, "attitude": attitude, "label": label, "confidence": confidence}


def default_script(call):
    """Negotiate by keywords. Answer any other request with the emptiest reply that fits."""
    if call.shape in ("Answer", "Review"):
        allowed = call.schema["properties"]["label"]["enum"]
        message = call.material["message"].lower()
        found = [label for label, words in KEYWORDS.items() if re.search(words, message)]
        return take_turn(call, next(x for x in [*found, "neutral", "positive"] if x in allowed))
    if call.shape == "Notes":
        notes = [
            {
                "id": example["id"],
                "argument": f"{call.model} finds that its wording is {example['proposed']}.",
                "explanation": f"{call.model} confirms that it is {example['correct']}.",
            }
            for example in call.material["examples"]
        ]
        return {"notes": notes}
    return blank(call.schema, call.schema.get("$defs", {}))


def blank(schema, definitions):
    if "$ref" in schema:
        return blank(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "enum" in schema:
        return schema["enum"][0]
    if "anyOf" in schema:
        return blank(schema["anyOf"][-1], definitions)
    if "properties" in schema:
        return {name: blank(part, definitions) for name, part in schema["properties"].items()}
    empty = {"array": [], "string": "", "integer": 0, "number": 0, "boolean": False, "null": None}
    return empty.get(schema.get("type"), {})
