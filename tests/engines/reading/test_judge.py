import pytest

from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.english import claim
from askwise.engines.reading.judge import SentenceJudge
from askwise.engines.reading.replies import UNCLEAR, read_reply
from askwise.engines.uot.moves import Answer, Move

YES = {Answer.YES, Answer.PROBABLY}
NO = {Answer.NO, Answer.PROBABLY_NOT}
NEITHER = {None}


@pytest.mark.parametrize(
    ("question", "reply", "meaning"),
    [
        ("Is there a blown fuse?", "I checked and there was no blown fuse", NO),
        ("Is there a blown fuse?", "the fuses are all fine", NO),
        ("Is there a blown fuse?", "one of them is blown", YES),
        ("Is the printer's light on?", "it's off", NO),
        ("Is the printer's light on?", "the light is lit", YES),
        ("Is the Wi-Fi switched off?", "wifi is enabled", NO),
        ("Is the Wi-Fi switched off?", "wifi is disabled", YES),
        ("Is it bigger than a dog?", "it's tiny", NO),
        ("Does the code match the one on the label?", "It does match that.", YES),
        ("Can it fly?", "it can't fly", NO),
        ("Does the laptop not turn on?", "no, it doesn't turn on", YES),
        ("Does the laptop not turn on?", "yes it turns on", NO),
        ("Does the laptop not turn on?", "no", NO),
        ("Does nothing come out of the printer?", "still nothing", YES),
        ("Isn't the light on?", "the light is on", YES),
        ("Are you unable to sign in?", "I can't sign in", YES),
        ("Does it fail to join the network?", "it won't connect", YES),
        ("Does it fail to join the network?", "no, it won't connect", YES),
        ("Does it fail to join the network?", "no it doesn't", NO),
        ("Is anything missing?", "nothing", NO),
        ("Is the trouble with the camera?", "my camera doesn't work", YES),
        ("Is there a problem with the keyboard?", "no problems with the keyboard", NO),
        ("Is it a hum, as opposed to a click?", "more of a click", NO),
        ("Is it a hum, as opposed to a click?", "it's a hum", YES),
        ("Is the computer hot, or its fan loud?", "the fan is very noisy", YES),
        ("Open the lid. Do you see a red lever? It is small.", "I can see the lever", YES),
        ("Is the cable plugged in?", "I don't think it's plugged in", {Answer.PROBABLY_NOT}),
        ("Is the cable plugged in?", "it was plugged in yesterday", NEITHER),
        ("Is the cable plugged in?", "I haven't checked if it is plugged in", NEITHER),
        ("Is the cable plugged in?", "let me see if the cable is plugged in", NEITHER),
        ("Is the printer's light on?", "the printer is an HP", NEITHER),
        ("Does the VPN fail to connect?", "it started after the update on Tuesday", NEITHER),
        ("Is the printer's light on?", "I like turtles", NEITHER),
        ("Is the printer's light on?", "this is ridiculous", NEITHER),
        ("Is the printer's light on?", "it's not helping", NEITHER),
        ("Is the printer's light on?", "asdf qwer \ud83d", NEITHER),
    ],
)
def test_own_words(words, judge, question, reply, meaning):
    move = Move("question", "q", question)
    reading = read_reply(move, reply, words, judge)
    assert reading.answer in meaning
    assert read_reply(move, reply, words) in (reading, UNCLEAR)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Can you hear the fan?", "I can hear the fan"),
        ("Is your screen flickering?", "my screen is flickering"),
        ("When you brake, is there any noise?", "there is some noise when I brake"),
        ("Please check if the fuse (F2) has blown.", "the fuse has blown"),
        ("Disk full?", "Disk full"),
        ("", ""),
    ],
)
def test_a_question_becomes_a_claim(question, expected):
    assert claim(question) == expected


def test_without_its_models_the_reader_asks_again(words, tmp_path, caplog):
    offline = SentenceJudge(EmbeddedOptions(embedded_models_dir=tmp_path))
    move = Move("question", "q", "Is the light on?")
    for _ in range(2):
        assert read_reply(move, "the light is lit", words, offline) == UNCLEAR
    assert read_reply(move, "yes", words, offline).answer is Answer.YES
    assert caplog.text.count("reply_model_unavailable") == 1
