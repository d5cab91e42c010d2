"""Fresh values for the slots in a line: secrets, and the names and numbers that resemble them."""

import re
import string
from collections.abc import Callable
from pathlib import Path
from random import choice, choices, randint, random

from zxcvbn.frequency_lists import FREQUENCY_LISTS

from askwise.dialogue.masking.words import LISTS

ROOT = Path(__file__).parents[2]
_THINGS = " ".join(p.read_text("utf-8") for p in sorted(ROOT.glob("engines/packs/*/things/*.yaml")))
_TALK = " ".join(p.read_text("utf-8") for p in sorted(ROOT.glob("engines/negotiation/chat/*.tsv")))
_TALKED = {*LISTS, *re.findall("[a-z]+", _TALK)}
NOUNS = sorted({*re.findall(r"(?m)^\s*(?:- )?(?:name: )?([a-z]{4,11})\b", _THINGS)} - {*LISTS})
_LEAKED = FREQUENCY_LISTS["passwords"][:12_000]
_LEAKED_WORDS = [word for word in _LEAKED[:4000] if word.isalpha() and word not in _TALKED]
_WORDS = [w for w in FREQUENCY_LISTS["english_wikipedia"][150:7000] if 2 < len(w) < 9]
_SPOKEN = FREQUENCY_LISTS["us_tv_and_film"][100:8000]
_NAMES = FREQUENCY_LISTS["female_names"][:700] + FREQUENCY_LISTS["male_names"][:500]
_SURNAMES = FREQUENCY_LISTS["surnames"][:6000]
_USUAL = "summer winter spring autumn welcome password changeme admin temp letmein company office"
_COLOURS = "red blue green purple silver happy little big lazy golden quiet my ilove"
_LINKS = ["in", "on", "the", "my", "of", "ate", "never", "loves", "before", "over", "are"] * 30
_ALPHABETS = {
    "9": string.digits,
    "a": string.ascii_lowercase,
    "A": string.ascii_uppercase,
    "h": "0123456789abcdef",
    "x": string.ascii_lowercase + string.digits,
    "X": string.ascii_uppercase + string.digits,
    "m": string.ascii_letters + string.digits,
    "b": string.ascii_letters + string.digits + "+/",
    "u": string.ascii_letters + string.digits + "-_",
    "p": string.ascii_letters + string.digits * 2 + "!@#$%^&*" * 2 + "?_-+=;:/.(",
    "!": "!!!!!@@##$$%&*?",
}


def like(*forms: str) -> str:
    """A value in one of the forms, in which each character of `_ALPHABETS` stands for its kind."""
    return "".join(choice(_ALPHABETS.get(character, character)) for character in choice(forms))


def noun() -> str:
    return choice(choice([NOUNS, NOUNS, _LEAKED_WORDS]))


def _word() -> str:
    return choice(choice([NOUNS, NOUNS, _WORDS, _WORDS, _NAMES, _LEAKED_WORDS, _USUAL.split()]))


def word() -> str:
    """Any word, common or rare."""
    return choice(choice([NOUNS, _WORDS, _SPOKEN, _SPOKEN]))


def password() -> str:
    if random() < 0.1:
        return like("m") + like("p" * randint(5, 14), "m" * randint(6, 12)) + like("m")
    if random() < 0.04:
        return choice(_LEAKED) + like("9", "99", "!")
    words = [_word() for _ in range(choice([1, 1, 1, 1, 1, 2, 2, 2, 3, 4]))]
    if len(words) > 1 and random() < 0.3:
        words[0] = choice(_COLOURS.split())
    case = choice([str.lower, str.title, str.title, str.title] * 8 + [str.upper])
    joint = choice(
        ["", "", "", "", "", "-", "-", "_", ".", like("!", "!", "9", "/", "4", "n", "R")]
    )
    stem = joint.join(map(case, words))
    if random() < 0.15:
        swaps = dict(zip("oieas", "013" + choice("4@") + choice("5$"), strict=True))
        stem = "".join(swaps.get(c, c) if n and random() < 0.7 else c for n, c in enumerate(stem))
    if len(words) > 1 and joint and random() < (0.6 if len(words) > 2 else 0.2):
        return stem
    number = choice([like("9", "99", "99", "999", "9999"), str(randint(1950, 2028)), "123", "1"])
    if random() < 0.12:
        return choice([number + stem, like("!") + stem + number, stem + number + _word()])
    return stem + like("", "", "", "", "", "!", "!", "_", "-", ".") + number + like("", "", "!")


def _user() -> str:
    first, last = choice(_NAMES), choice(_SURNAMES)
    stems = [first[0] + last] * 4 + [f"{first}.{last}", f"{first[0]}.{last}", first + last[0]]
    return choice([*stems, f"svc_{noun()}", f"{first}_{last[0]}"]) + like("", "", "9", "99")


def _host() -> str:
    role = choice(["LT", "WS", "PC", "SRV", "DESKTOP", "LAPTOP", "prod-db", "web", "fs", "lon-dc"])
    return role + like("-9999", "99", "-99", "-XXXXXXX", "-AAA-999", "-99.corp.example.com")


def _card() -> str:
    digits = like("499999999999999", "559999999999999")
    total = sum(sum(divmod(int(d) * (2 - n % 2), 10)) for n, d in enumerate(digits))
    return choice([" ", " ", "-", ""]).join(re.findall("....", f"{digits}{-total % 10}"))


def _mixed_key() -> str:
    return like("m") + like(choice("mmmbu") * randint(22, 62)) + like("m", "m", "m", "m=", "m==")


def _forms(forms: str) -> Callable[[], str]:
    return lambda: like(*forms.split("|"))


_UUID = "hhhhhhhh-hhhh-hhhh-hhhh-hhhhhhhhhhhh"
VALUES: dict[str, Callable[[], str]] = {
    "password": password,
    "noun": noun,
    "phrase": lambda: " ".join(choice([noun(), choice(_WORDS)]) for _ in range(randint(3, 5))),
    "seed": lambda: " ".join(choices(NOUNS + _WORDS[:3000], k=choice([6, 12, 12, 12, 24]))),
    "prose": lambda: (
        " ".join(
            [
                choice([noun(), noun().title()]),
                *choices(_SPOKEN[:200] + _LINKS, k=randint(1, 2)),
                noun(),
            ]
        )
        + like("", "", " 99")
    ),
    "urltoken": lambda: like(choice("mmhu") * randint(9, 24)),
    "groups": _forms("aaaa aaaa aaaa aaaa|aaaa aaaa aaaa aaaa|aaaa-aaaa-aaaa-aaaa"),
    "otp": _forms("999999|" * 9 + "999 999|999 999|999-999|99999999|9999|99999|G-999999|A9AXXX"),
    "digits": _forms("9999|9999|9999|9999|9999|999999|999999|99999|99999999|9999#|9 9 9 9"),
    "cvv": _forms("999|999|999|9999"),
    "backup": _forms("9999 9999|99999999|xxxxx-xxxxx|aaaaa-aaaaa|XXXX-XXXX|9999-9999|hhhhhhhhhh"),
    "licence": lambda: choice("--- ").join(like("XXXX") for _ in range(randint(3, 6))),
    "card": _card,
    "mixedkey": _mixed_key,
    "key": lambda: (
        like("", "", "", "aa_", "aaa_aaaa_", "aaa-")
        + choice(
            [_mixed_key(), like("h" * 32, "h" * 40, "h" * 24, "x" * 24, "m" * 16, "X" * 20, _UUID)]
        )
    ),
    "name": lambda: choice(choice([_NAMES, _SURNAMES])).title(),
    "user": _user,
    "host": _host,
    "id": _forms(
        "9999|99999|999999|999999|9999999|99999999|9999999999|AA-99999|AAA999999|A9999999|XXXXXX"
        "|XXXXXXXXXX|999-9999999-9999999|AAA-9999-99999|9999-99999|AA999999999AA|99-99-99|AA9 9AA"
    ),
    "hash": lambda: like("h" * choice([7, 8, 12, 16, 32, 40, 64])),
    "uuid": _forms(_UUID),
    "link": _forms("h" * 12),
    "caps": _forms("9XXXX"),
    "model": _forms("A99|A999|A999a|AA999AA|9999|99 9999|A9 99|AA-9999|A9999aa|99a|999 A9|A9A9|9"),
    "capsword": lambda: noun().upper() + like("99", "9", ""),
    "phone": _forms(
        "07700 900999|+44 7700 900999|555-0199|(999) 555-0199|020 7946 0999|999 9999 9999"
    ),
    "ip": lambda: f"10.{randint(0, 255)}.{randint(0, 255)}.{randint(1, 254)}",
    "number": _forms("999|9999|99999|999999"),
    "four": _forms("9999"),
    "small": lambda: str(randint(1, choice([9, 20, 99]))),
    "year": lambda: str(randint(2015, 2028)),
    "expiry": _forms("09/29|09/29|12/29|09/2029"),
    "date": _forms("19/09/2029|2029-09-19|19.09.2029|19 March|9th"),
    "time": _forms("09:39|19:09|9pm|9.30"),
    "stamp": _forms("2029-09-19 19:39:49,999"),
}
