"""Every kind of file that users give reads the same, whichever program saved it."""

from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from askwise.bots.cli.message_files import Csv
from askwise.bots.lines import read_lines
from askwise.bots.settings import Settings, load_settings
from askwise.dialogue.language import Languages
from askwise.engines.decoding import open_text
from askwise.engines.errors import AskwiseError
from askwise.engines.negotiation.demonstrations import read_examples
from askwise.engines.packs.load import load_pack

SAVED = [
    ("cp1252", "Zoë’s refund of €20 is late"),
    ("cp1252", "Das Gerät lässt sich nicht öffnen"),
    ("cp1251", "Принтер не печатает"),
    *((name, "Café принтер 😀") for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le")),
]


@pytest.fixture(params=SAVED, ids=lambda saved: saved[0])
def saved(request):
    """Saves a file with the sample's words in place of `WORDS`. Gives its path and the words."""
    encoding, words = request.param

    def save(name, text):
        Path(name).write_text(text.replace("WORDS", words), encoding, newline="\r\n")
        return Path(name), words

    return save


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "Symptom;Cause;Fix\nHot;WORDS;Wait\n"),
        ("a.tsv", "name\tHot?\nWORDS\tyes\n"),
        ("a.yaml", "possibilities:\n  WORDS:\n"),
        ("a.mmd", "flowchart TD\n a{Hot?} -- Yes --> b[WORDS]\n a -- No --> c[Wait]\n"),
        ("a.txt", "1. Hot?\n   - Yes -> WORDS\n   - No -> Wait\n"),
        ("a.json", '[{"symptom": "Hot", "cause": "WORDS"}]'),
        ("a.md", "| Symptom | Cause |\n|---|---|\n| Hot | WORDS |\n"),
    ],
)
def test_a_pack(saved, name, text):
    path, words = saved(name, text)
    assert words in [possibility.name for possibility in load_pack(path).possibilities]


def test_a_table_of_messages(saved):
    path, words = saved("in.csv", "id,text\n1,WORDS\n2,fine\n")
    assert [row.text for row in Csv(read_lines(path), "text")] == [words, "fine"]


def test_demonstrations(saved):
    path, words = saved("shown.tsv", "negative\tWORDS\npositive\tfine\n")
    assert [example.text for example in read_examples(path)] == [words, "fine"]


def test_translated_texts(saved):
    path, words = saved("texts.toml", '[game]\nturn = "WORDS"\n')
    assert Languages(path).choose().text("game.turn") == words


def test_a_dotenv_file_which_the_environment_still_beats(saved, monkeypatch):
    lines = "ASKWISE_GAME_PACKS=WORDS\nASKWISE_TEXTS=\nASKWISE_LOG_LEVEL=debug\nHOSTS_OWN=1\n"
    _, words = saved(".env", lines)
    monkeypatch.setenv("ASKWISE_LOG_LEVEL", "error")
    for read in (load_settings(), Settings()):
        assert (read.game_packs, read.texts, read.log_level) == ((Path(words),), None, "ERROR")


@pytest.mark.parametrize("added", ["ASKWISE_DAILY_BUDGET=0.5\r\n", "ASKWISE_DAILY_BUDGET=0.25\r\n"])
@pytest.mark.parametrize(("first", "second"), [("utf-8", "utf-16-le"), ("utf-16", "utf-8")])
def test_a_dotenv_file_in_two_encodings_is_refused(tmp_path, monkeypatch, first, second, added):
    monkeypatch.chdir(tmp_path)
    Path(".env").write_bytes("ASKWISE_LOG_LEVEL=debug\r\n".encode(first) + added.encode(second))
    with pytest.raises(AskwiseError, match="save it again as UTF-8"):
        load_settings()


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
@example("GIF89a,é")
@example("C++ +AGE- ~{ab~} \x1b$B")
@example('<meta charset="windows-1251">café')
@example('<meta charset="utf-16">tea')
@example('<?xml version="1.0" encoding="UTF-16"?><ab/>')
@example("a\n" * 200_000 + "é")
def test_utf8_is_never_misread(text):
    assert open_text(text.encode()).read() == text


@pytest.mark.parametrize(
    "text",
    ["text\nthe café", "text\n" + "fine\n" * 100_000 + "très bien, £5\n"],
    ids=["last", "late"],
)
def test_a_lone_accent_counts_wherever_it_is(text):
    assert open_text(text.encode("cp1252")).read() == text
