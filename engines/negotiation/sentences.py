"""Lists every sentence that the engine itself puts in a verdict.

A verdict holds them in English, and also as `Sentence`s, which a chat words in its own language.
Keys are stored, so they keep their names.
"""

from collections.abc import Iterable

from pydantic import BaseModel

NOT_ENGLISH = (
    "The message does not look like English, the only language that the embedded classifiers "
    "read. A language model can read others."
)

ENGLISH = {
    "corrected": "Someone here corrected the label of this text.",
    # Why a verdict is contested
    "no_words": "The message has no words to judge, only such things as links, code, logs or "
    "numbers.",
    "not_english": NOT_ENGLISH,
    "split": "The negotiators were split between {label} and {other}.",
    "split_all": "The negotiators were split between negative and neutral and positive.",
    # A classifier's answer to the other side
    "agree": "I agree.",
    "yield": "I yield: given our records, your case for {other} outweighs mine for {label}.",
    "hold": "Your case for {other} does not clearly outweigh mine for {label}.",
    # A classifier's evidence: how it reads, how sure it is, and what it cites
    "guess": "I cannot read this message, so {label} is only a guess.",
    "whole_clear": "As a whole it reads as {label}.",
    "whole_clear_cues": "As a whole it reads as {label}, with cues such as {cues}.",
    "whole_clear_neutral": "As a whole it reads as neutral, without clear praise or complaint.",
    "whole_leaning": "As a whole it reads as more {label} than {other}.",
    "whole_leaning_cues": "As a whole it reads as more {label} than {other}, with cues such as "
    "{cues}.",
    "whole_leaning_neutral": "As a whole it reads as more neutral than {other}, without clear "
    "praise or complaint.",
    "words_clear": "Word by word it reads as {label}.",
    "words_clear_cues": "Word by word it reads as {label}, with cues such as {cues}.",
    "words_clear_neutral": "Word by word it reads as neutral, without clear praise or complaint.",
    "words_leaning": "Word by word it reads as more {label} than {other}.",
    "words_leaning_cues": "Word by word it reads as more {label} than {other}, with cues such as "
    "{cues}.",
    "words_leaning_neutral": "Word by word it reads as more neutral than {other}, without clear "
    "praise or complaint.",
}


class Sentence(BaseModel, frozen=True):
    """A key of `ENGLISH`, and the values for its blanks: two labels, and quoted phrases."""

    key: str
    label: str = ""
    other: str = ""
    cues: str = ""


def in_english(sentences: Iterable[Sentence]) -> str:
    return " ".join(ENGLISH[each.key].format_map(vars(each)) for each in sentences)
