"""Holds the English that importers write into packs, and the words they recognise in files."""

import re

# Written into packs

HAS_SYMPTOM = "Is this your problem: {}"
IS_OPTION = "{} Is it this: {}?"
PASSES_CHECK = "Does this check pass: {}?"
FAILED_CHECK = "Failed check: {}"
CUT_SHORT = "This is only the start. Read the whole article before you begin."
PICTURE = "[picture: {}]"

# Tables: their headers and cells

# The first role that a header's words match is its column's: "Cause of the problem" is a cause.
# The empty role is for columns that are not read.
COLUMN_ROLES = {
    "": r"id$|key$|no$|number$|date|time|status$|count|by$|sign off|reproduce"
    r"|^(\w+ )?owner$"
    r"|(customer|client|user|contact|reporter|agent|technician|first|last|full) name",
    "urgent": r"^(urgent|emergency)$",
    "by_model": r"^by model$",
    "link": r"links?|urls?",
    "fix": r"fix(es)?|(re)?solutions?|actions?|remed(y|ies|iation)|workarounds?|mitigation|steps?"
    r"|do$|try|resolve|correction|recommendations?|suggestions?|advice|answers?|troubleshooting",
    "cause": r"causes?|reasons?|why|diagnosis|explanation|meaning|means",
    "check": r"checks?|tests?|verify|confirm|warnings?|caution|safety",
    "topic": r"category|type|topic|area|product|system|component|device",
    "symptom": r"symptoms?|problems?|issues?|errors?|faults?|trouble|summary|title|description"
    r"|questions?|alerts?|messages?|sees?|says?|happen(s|ed|ing)|complaints?|condition|scenario"
    r"|observ(ed|ations?)|behaviou?r|signs?|code|name",
}
_ANY_ROLE = "|".join(COLUMN_ROLES.values())
BARE_HEADER = re.compile(rf"((possible|probable|likely) )?(what to do|{_ANY_ROLE})")
NAME_HEADER = "name"
# A symptom makes a better question than a code or a name, and those than a long text.
SHORT_HEADERS, LONG_HEADERS = (["code"], ["name"]), (["description"],)
URGENT_MARKS = ("x", "urgent")
YES_CELLS = ("y", "true", "✓", "✔", "✔️", "✅")
NO_CELLS = ("n", "false", "✗", "✘", "❌")
UNKNOWN_CELLS = ("", "?", "-", "–", "—", "don't know", "na", "n/a", "#n/a", "nan", "null")
LIST_HEADER = re.compile(r"#.*|.*:|(causes?|names?)", re.IGNORECASE)  # above a bare list of causes
NOTES_HEADER = re.compile(r"\W*(\w+ )?(remarks?|notes?|comments?|descriptions?)\W*", re.IGNORECASE)
DITTO = frozenset({'"', "“", "”", "〃", "ditto", "same", "as above", "same as above"})
EMPTY_CELLS = frozenset({"", "-", "–", "—", "n/a"})

# Flowcharts

_MADE_SAFE = (
    r"unplug(ged)?|de-?energi[sz]ed?|discharged? the|cool(ed)? (down|off)"
    r"|(disconnect|isolat|(switch|turn|shut)(ed)? off|remov)\w* (the |all |your )?(mains|power|gas)"
    r"|(mains|power|gas)( supply)? (is )?((switched|turned|shut) off|disconnected|isolated)"
    r"|wear(ing)? [\w ]{0,20}(gloves|goggles|glasses|protection)|back(ed)? up"
)
_ALERT = r"^\W*(warning|caution|danger|safety|important)\s*([:!–—-]|first|check)|⚠|☠"
WARNING = re.compile(rf"{_ALERT}|^(do not|don't|never)\b", re.IGNORECASE)
PRECAUTION = re.compile(
    rf"^(ensure|make sure)\b.*\b(off|safe|cool|dry)\b|\b({_MADE_SAFE}|be careful|high voltage"
    r"|risk of|lock ?out|(switch|turn|shut|power) (it |everything )?(off|down)"
    r"|disconnect the battery)\b",
    re.IGNORECASE,
)
# "It won't shut down" has a precaution's words, but describes the problem.
COMPLAINT = re.compile(r"^(\S+ ){0,3}(won.t|will not|can.?t|cannot|does ?n.t|fails)\b", re.I)
SAFETY_CHECK = re.compile(
    rf"{_ALERT}|^(have you|has the|are you|is (the|it|everything))\b(?:(?!\b(when|if|after|while"
    rf"|with|until|tried)\b).){{0,60}}\b({_MADE_SAFE}|safe to)\b",
    re.IGNORECASE,
)
BOOKEND = re.compile(
    r"\W*(start( here)?|begin|end|stop|done|finish(ed)?|complete|success|ok|all (good|done|set)"
    r"|close( the)? (ticket|case)|((the )?(problem|issue) (is )?)?(fixed|(re)?solved))\W*",
    re.IGNORECASE,
)
OUTCOME_CHECK = re.compile(
    r"\b(fix(ed)?|(re)?solved?|help(ed)?|work(s|ed|ing)?|better|gone|now)\b", re.IGNORECASE
)
OTHERWISE = ("no ", "not ", "else", "other")  # how the label opposite a lone Yes may start

# Decision trees typed as lists

JUMP = re.compile(
    r"(?:(?:go|skip|proceed|continue|jump|return)(?: back)? (?:to|with) |see )?"
    r"(?:step |question |q|#)?(\d+[a-z]?)\.?",
    re.IGNORECASE,
)
ONWARD = re.compile(r"(continue|next|go on|proceed|carry on)( below| step| question)?\.?", re.I)
ELSEWHERE = re.compile(r"\b[Gg]o to ([A-Z]{2,}|[Ss]tep \d+|\d+)\b")

# Pages

SYMPTOM_HEADING = re.compile(r"\W*(symptoms?|problem|issue|error|meaning|description)\W*", re.I)
# Headings that divide one article, where others would each name a problem.
PART_HEADING = re.compile(
    r"\W*(\d+\W+)?((step|part|option|method) ?\d.*|(on|for) .*|windows|mac ?(os)?|linux|ios|android"
    r"|((common|known|possible|likely|root|related|next|more|additional) )?(symptoms?|problems?"
    r"|issues?|errors?|meaning|description|impact|causes?|diagnosis|mitigation|solutions?|fix(es)?"
    r"|resolution|workarounds?|steps|overview|summary|introduction|background|prerequisites"
    r"|requirements|before you \w+|notes?|links|articles|resources|references|see also|contents"
    r"|escalation|verification|prevention|troubleshooting|information|tips))\W*",
    re.IGNORECASE,
)
STEP_HEADING = re.compile(r"\W*step ?\d+\W*", re.IGNORECASE)
FAILING = re.compile(r"\W*(if\b.{0,60}\b(fails?|failed|not|no)\b|otherwise|on failure)", re.I)
# A page's table of "Name | Action" lists shortcuts or settings far more often than faults.
FAULT_HEADER = re.compile(r"symptom|problem|issue|error|fault|trouble|cause|fix|solution", re.I)
