"""A flowchart as boxes and arrows, and how its words are read."""

import re
from dataclasses import dataclass, field

from askwise.engines.packs import limits
from askwise.engines.packs.source import Source

_YES = r"yes|y|true|ja|oui|s[ií]|sim|tak|да|是|はい|예|✅|✔️?|✓"
_NO = r"no|n|false|nein|nee|non|não|nie|нет|否|いいえ|아니오|❌|✗|✘"
# "Yes, but slowly" is a yes. "No signal" is one of several things that a screen may show.
_ANSWER = re.compile(
    rf"[^\w✅✔✓❌✗✘]*(?:(?P<yes>{_YES})|{_NO})(?:\W*$|\s*[,;:.!(–—]|\s+-|(?<=yes)\s)(?P<rest>.*)",
    re.IGNORECASE | re.DOTALL,
)
_MARKED_ANSWER = re.compile(r"^\s*[✅✔✓❌✗✘]\ufe0f?\s*(?=\w)")
_MADE_SAFE = (
    r"unplug(ged)?|de-?energi[sz]ed?|discharged? the|cool(ed)? (down|off)"
    r"|(disconnect|isolat|(switch|turn|shut)(ed)? off|remov)\w* (the |all |your )?(mains|power|gas)"
    r"|(mains|power|gas)( supply)? (is )?((switched|turned|shut) off|disconnected|isolated)"
    r"|wear(ing)? [\w ]{0,20}(gloves|goggles|glasses|protection)|back(ed)? up"
)
_ALERT = r"^\W*(warning|caution|danger|safety|important)\s*([:!–—-]|first|check)|⚠|☠"
_WARNING = re.compile(rf"{_ALERT}|^(do not|don't|never)\b", re.IGNORECASE)
_PRECAUTION = re.compile(
    rf"^(ensure|make sure)\b.*\b(off|safe|cool|dry)\b|\b({_MADE_SAFE}|be careful|high voltage"
    r"|risk of|lock ?out|(switch|turn|shut|power) (it |everything )?(off|down)"
    r"|disconnect the battery)\b",
    re.IGNORECASE,
)
# "It won't shut down" has a precaution's words, but describes the problem.
_COMPLAINT = re.compile(r"^(\S+ ){0,3}(won.t|will not|can.?t|cannot|does ?n.t|fails)\b", re.I)
_SAFETY_CHECK = re.compile(
    rf"{_ALERT}|^(have you|has the|are you|is (the|it|everything))\b(?:(?!\b(when|if|after|while"
    rf"|with|until|tried)\b).){{0,60}}\b({_MADE_SAFE}|safe to)\b",
    re.IGNORECASE,
)
_BOOKEND = re.compile(
    r"\W*(start( here)?|begin|end|stop|done|finish(ed)?|complete|success|ok|all (good|done|set)"
    r"|close( the)? (ticket|case)|((the )?(problem|issue) (is )?)?(fixed|(re)?solved))\W*",
    re.IGNORECASE,
)
_OUTCOME_CHECK = re.compile(
    r"\b(fix(ed)?|(re)?solved?|help(ed)?|work(s|ed|ing)?|better|gone|now)\b", re.IGNORECASE
)


@dataclass(eq=False)
class Node:
    id: str
    text: str
    line: int
    link: str = ""
    is_decision: bool = False  # drawn as a diamond
    is_marked: bool = False  # given a class such as "warning" by its author

    @property
    def is_warning(self) -> bool:
        """As a step, it keeps the user or their data from harm."""
        is_precaution = _PRECAUTION.search(self.text) and not _COMPLAINT.search(self.text)
        return self.is_marked or bool(is_precaution or _WARNING.search(self.text))

    @property
    def is_safety_check(self) -> bool:
        """As a question, it asks whether it is safe to go on."""
        return self.is_marked or bool(_SAFETY_CHECK.search(self.text))

    @property
    def is_bookend(self) -> bool:
        """It says only "Start", "Done" or the like."""
        return not self.text or bool(_BOOKEND.fullmatch(self.text))

    @property
    def asks_if_fixed(self) -> bool:
        return bool(_OUTCOME_CHECK.search(self.text))


@dataclass(eq=False)
class Edge:
    start: Node
    end: Node
    label: str
    line: int
    is_dotted: bool = False

    @property
    def is_choice(self) -> bool:
        """It leaves a question, where an arrow in a map of systems would only join two parts."""
        is_answer = read_answer(self.label)[0] is not None
        return is_answer or self.start.is_decision or self.start.text.endswith("?")


@dataclass
class Chart:
    title: str = ""
    by_model: bool = False
    nodes: dict[str, Node] = field(default_factory=dict)
    edges: list[Edge] = field(default_factory=list)

    def check_size(self, line: int, source: Source, more_edges: int = 0) -> None:
        if (
            len(self.nodes) > limits.CHART_NODES
            or len(self.edges) + more_edges > limits.CHART_EDGES
        ):
            raise source.failure(
                line,
                f"The chart is over the limit of {limits.CHART_NODES:,} boxes or "
                f"{limits.CHART_EDGES:,} arrows. Split it into a folder of charts.",
            )


def read_answer(label: str) -> tuple[bool | None, str]:
    """Whether an arrow's label means yes or no, and what else it says."""
    match = _ANSWER.match(label) or _ANSWER.match(_MARKED_ANSWER.sub("", label))
    if not match:
        return None, label
    return bool(match["yes"]), match["rest"].strip(" ()")
