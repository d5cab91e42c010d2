import pytest

from askwise.engines.phrases import Phrases
from askwise.engines.reading.message import read_message


@pytest.mark.parametrize(
    "text",
    [
        "the printer is dead",
        "VPN down",
        "wifi not working",
        "Hi all, my screen has gone purple",
        "Morning! Outlook keeps asking for my password, thanks",
        "Is the wiki slow for anyone else?",
        "how do I get a licence for Figma",
        "Thanks for yesterday, but it's still broken",
        "FYI I can't log in",
        "I will be presenting at 3 and I need a working adapter",
        "I clicked a phishing link",
        "It worked yesterday but now there is no sound",
        "I'm working from home and the shared drive is empty",
        "my mouse works but the keyboard types gibberish",
        "Mein Drucker druckt seit gestern nur leere Seiten",
        "help",
    ],
)
def test_requests(words, text):
    assert read_message(text, None, words).request == "surely"


@pytest.mark.parametrize(
    "text",
    [
        "Thanks!",
        "thank you so much for fixing the broken printer",
        "That worked, thanks a lot everyone",
        "all good now",
        "no problem",
        "Good morning everyone",
        "Happy Friday, team 🎉",
        "ok",
        "+1",
        "👍",
        "",
        "FYI the VPN will be down on Saturday for maintenance.",
        "Heads up: we're rolling out the new laptops next week. Questions? Let us know.",
        "Reminder: if you can't sign in after the move, restart first.",
        "The e-mail outage has been resolved.",
        "Please welcome our new technician!",
    ],
)
def test_announcements_thanks_and_greetings(words, text):
    assert not read_message(text, None, words).request


@pytest.mark.parametrize("text", ["is it down?", "壊れていますか？", "هل هو معطل؟"])
def test_each_scripts_question_mark_makes_a_question(words, text):
    assert read_message(text, None, words).is_question


def test_a_word_or_two_that_name_no_fault_are_left_to_a_pack(words):
    assert read_message("Receipts blank", None, words).request == "maybe"


@pytest.mark.parametrize("unit", ["it works ", "i need person x ", "meant ", "worked "])
def test_twice_the_text_takes_twice_the_searching(words, monkeypatch, unit):
    searched, pattern = [], Phrases._pattern

    def counted(self, text):
        searched[-1] += len(text)
        return pattern(self, text)

    monkeypatch.setattr(Phrases, "_pattern", counted)
    for repeats in (200, 400):
        searched.append(0)
        read_message(unit * repeats, None, words)
    assert searched[1] < 2.3 * searched[0]
