"""The English `Grammar`, and the rules that the English sentence models need around them."""

import re

from askwise.engines.phrases import asked, plain

TAG = "en"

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
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|en|es|e|s)$")
_SMOOTHLY = re.compile(r" (?:with no|without(?: any| a)?) (?:problem|issue|trouble|error)s?\b")
_PAST = re.compile(r"\b(?:yesterday|earlier|last (?:night|week|time)|used to be)\b")
_PRESENT_QUESTION = re.compile(r"(?:is|are|does|do|can)\b")
_NOW = re.compile(r"\b(?:now|today|still|since|anymore)\b")

ARTICLE = re.compile(r"^(?:an?|the) ")
OPEN_QUESTION = re.compile(r"(?:wh(?:at|ich|o|y)|(?:how|when|where) [^,]*$)\b", re.IGNORECASE)
DIRECTIONS = frozenset(["from", "into", "by", "for"])

# These are for plain text.
PRONOUN_SUBJECT = re.compile(r"(?:it|its|they|theyre)\b")
POINTS_BACK = re.compile(r"\b(?:it|its|that|thats|they|theyre|them|those|there|any|nothing|none)\b")
LIMITED = re.compile(r"\bonly\b")
ONLY = re.compile(r"\b(?:only|just)\b")
NOT_ONLY = re.compile(
    r"\b(?:not only|not just|as well|also|too|even|other|regardless|"
    r"always|constantly|all the time)\b"
)


def claim(question: str) -> str:
    """Turn "Can you hear the fan?" into "I can hear the fan"."""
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
    return _SWAPPED.sub(lambda word: _SWAPS[word[0].lower()], text)


def spelled_out(text: str) -> str:
    """Replace "IT" with "helpdesk", since plain text cannot tell it from "it"."""
    return re.sub(r"\bI\.?T\b", "helpdesk", text)


def _verb_place(verb: str, words: list[str]) -> int | None:
    """Find where the subject ends. With no parser, a verb is better left out than badly placed."""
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
    """Return the other choice of an either-or: "a hum", in "Is it a click rather than a hum?"."""
    found = _RIVAL.search(asked(question))
    return (found and found[1]) or ""


def main_clause(clause: str) -> str:
    """Drop a plain clause's conditions and reasons, whose negations deny nothing asked."""
    return _SIDE_CLAUSE.sub("", clause) or clause


def as_statement(sentence: str) -> str:
    """Reword "it prints with no problems", in which the models see a problem and a denial."""
    return _SMOOTHLY.sub(" fine", sentence)


def is_out_of_date(question: str, said: str) -> bool:
    """Whether plain text tells how things were, when the question asks how they are."""
    asks_now = _PRESENT_QUESTION.match(plain(asked(question)))
    return bool(asks_now and _PAST.search(said) and not _NOW.search(said))


def stems(text: str) -> set[str]:
    return {word.rstrip("s")[:4] for word in plain(text).split() if word not in _FUNCTION_WORDS}


def root(word: str) -> str:
    return "" if word in _FUNCTION_WORDS else _ENDING.sub("", word)


def singular(word: str) -> str:
    return word.removesuffix("s")


def other_numbers(word: str) -> tuple[str, ...]:
    """Return what may be the word's singular or its plural."""
    return singular(word), word.removesuffix("es"), f"{word}s"
