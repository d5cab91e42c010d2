"""The little English grammar that the sentence models need around them."""

import re

from askwise.engines.phrases import plain

_SENTENCE = re.compile(r"(?<=[.?!])\s+|\n+")
_ASIDE = re.compile(r"\s*\([^()]*\)")
_CHECK = re.compile(
    r"^(?:(?:can|could) you )?(?:please )?(?:check|see|test|verify|confirm|tell me) "
    r"(?:if|whether|that) ",
    re.IGNORECASE,
)
_INVERSION = re.compile(
    r"(?:^|, (?:and |but |then )?)"
    r"(?P<verb>is|are|was|were|am|do|does|did|has|have|had|can|could|will|would|should)"
    r"(?:n?['’]t)? (?P<subject>\S+)",
    re.IGNORECASE,
)
_PRONOUNS = frozenset(["you", "it", "they", "there", "anyone", "anything", "someone", "something"])
_COPULAS = frozenset(["is", "are", "was", "were", "has", "have"])
_PREDICATE = re.compile(r"(?:\w+(?:ing|ed)|not|still|set|too|more|less|been|a|an)$")
_SWAPS = {
    "you are": "I am",
    "you were": "I was",
    "you're": "I'm",
    "you": "I",
    "your": "my",
    "yours": "mine",
    "yourself": "myself",
    "any": "some",
    "anything": "something",
}
_SWAPPED = re.compile(rf"\b(?:{'|'.join(_SWAPS)})\b", re.IGNORECASE)
_RIVAL = re.compile(r",? (?:as opposed to|rather than|instead of) (.*)| or not\b", re.IGNORECASE)
_SIDE_CLAUSE = re.compile(r"\b(?:when|whenever|if|while|because|since|saying|says|that says)\b.*")
_FUNCTION_WORDS = frozenset(
    plain("""
    a about after all also am an and any anything are arent as at be been before being but by can
    cannot cant could did didnt do does doesnt dont for from had has hasnt have havent how i if im
    in into is isnt it its ive just me my no none not nothing now of one or our out please so some
    something such than that thats the their them then there theres these they this those to too
    us very was wasnt we were what when where which while will with wont would you your
    """).split()
)


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE.split(text.strip()) if sentence]


def asked(text: str) -> str:
    """The sentence that asks, without the instructions and examples around it."""
    found = sentences(_ASIDE.sub("", " ".join(text.split()))) or [""]
    return next((sentence for sentence in reversed(found) if sentence.endswith("?")), found[-1])


def claim(question: str) -> str:
    """What a yes would be saying: "Can you hear the fan?" gives "I can hear the fan"."""
    sentence = _RIVAL.sub("", _CHECK.sub("", asked(question).rstrip("?.! ")))
    if found := _INVERSION.search(sentence):
        words = sentence[found.start("subject") :].split()
        verb = found["verb"].lower()
        place = _verb_place(verb, words)
        if place is not None:
            words.insert(place, verb)
        setting = sentence[: found.start()]
        sentence = " ".join([*words, setting[:1].lower() + setting[1:]]).rstrip()
    return first_person(sentence)


def first_person(text: str) -> str:
    """What a pack says to the user, as the user would say it."""
    return _SWAPPED.sub(lambda word: _SWAPS[word[0].lower()], text)


def without_it(text: str) -> str:
    """Only its capitals tell "call IT" from "call it Backup", and plain text loses those."""
    return re.sub(r"\bI\.?T\b", "helpdesk", text)


def _verb_place(verb: str, words: list[str]) -> int | None:
    """Where the subject ends. With no parser, a verb is better left out than badly placed."""
    if "not" in words[1:5]:
        return words.index("not", 1)
    if verb in ("do", "does"):
        return None
    if words[0].lower() in _PRONOUNS:
        return 1
    if verb not in _COPULAS:
        return None
    starts = [place for place in range(2, len(words)) if _PREDICATE.match(words[place])]
    if len(starts) > 1 and words[starts[0]].endswith("ing") and starts[1] == starts[0] + 2:
        return starts[1]  # "the cooling fan turning"
    if "or" in words[2:]:
        starts.append(words.index("or", 2) - 1)
    return min(starts, default=max(len(words) - 1, 1))


def rival(question: str) -> str:
    """The other choice of an either-or: "a hum", in "Is it a click rather than a hum?"."""
    found = _RIVAL.search(asked(question))
    return (found and found[1]) or ""


def main_clause(clause: str) -> str:
    """Plain text without its conditions and reasons, whose negations deny nothing asked."""
    return _SIDE_CLAUSE.sub("", clause) or clause


def carries_meaning(word: str) -> bool:
    return word not in _FUNCTION_WORDS


def stems(text: str) -> set[str]:
    """The words that carry meaning, cut short so that "blinks" meets "blinking"."""
    return {word.rstrip("s")[:4] for word in plain(text).split() if carries_meaning(word)}
