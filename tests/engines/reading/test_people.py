import pytest

from askwise.engines.reading.people import is_referral, takes_offer
from askwise.engines.uot.moves import Move


@pytest.mark.parametrize(
    "advice",
    [
        "Escalate to 2nd level support",
        "Contact IT",
        "Hardware fault - contact your local network administrator.",
        "The disk can't be repaired. Raise a ticket with the vendor.",
        "Collect the logs and escalate",
        "Call the help desk on 4410",
        "Take it to a mechanic.",
        "Unplug it and call the manager immediately",
    ],
)
def test_advice_that_sends_the_user_to_a_person(words, advice):
    assert is_referral(advice, words)


@pytest.mark.parametrize(
    "advice",
    [
        "Restart it. If that fails, contact IT.",
        "There is no need to escalate",
        "Don't call support",
        "Make a folder and call it Backup",
        "Call quality is poor",
        "Email support is switched off",
        "Clean the contact with alcohol",
    ],
)
def test_advice_that_does_not(words, advice):
    assert not is_referral(advice, words)


@pytest.mark.parametrize(("asked", "taken"), [("Is it on?", True), ("Did someone move it?", False)])
def test_a_person_that_the_question_is_about_takes_no_offer(words, asked, taken):
    assert takes_offer(words.parse("yes someone"), Move("question", "q", asked), words) is taken
