import pytest

from askwise.engines.packs.load import SUPPORT_PACK, load_pack
from askwise.engines.reading.alarms import emergency
from askwise.engines.reading.index import descriptions


@pytest.fixture(scope="module")
def pack():
    return load_pack(SUPPORT_PACK)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("my laptop battery is swollen and smoking", "fire"),
        ("my computer is on fire, I don't know what to do", "fire"),
        ("hi, my laptop won't turn on and the battery looks swollen, what now?", "fire"),
        ("my laptop caught fire", "fire"),
        ("no smoke but the battery is swollen", "fire"),
        ("my phone got stolen last night", "stolen"),
        ("spilled tea all over my laptop", "Liquid"),
        ("getting mfa prompts that I didn't request", "second_factor"),
    ],
)
def test_an_emergency_is_known_by_its_words(pack, words, text, cause):
    assert cause in emergency(text, pack, words)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "my laptop battery drains fast",
        "my laptop charger doesn't work",
        "I didn't get the verification code",
        "I have a problem with my work phone",
        "firefox crashes on my laptop",
        "the battery is not swollen, it just dies quickly",
        "what should I do if my laptop is stolen",
        "I got a phishing email but didn't click the link",
        "I lost my wifi connection",
    ],
)
def test_a_fault_a_denial_or_a_supposition_is_none(pack, words, text):
    assert emergency(text, pack, words) is None


def test_the_packs_own_descriptions_are_emergencies_just_if_their_cause_is(pack, words):
    for cause in pack.possibilities:
        for text in descriptions(cause):
            assert bool(emergency(text, pack, words)) == cause.urgent, text
