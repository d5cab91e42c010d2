import unicodedata

import emoji
import pytest
from hypothesis import given
from hypothesis import strategies as st

from askwise.engines.embedded.chat_text import own_words

TRACEBACK = """Traceback (most recent call last):
  File "app.py", line 3, in <module>
    fail_horribly()
ValueError: bad value"""


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("<@U222> Q&amp;A is in <#C222|help> <!here>", "Q&A is in"),
        ("@ana: ask @bob.smith or bob@example.com", "ask or"),
        ("see <https://example.com/a?b=1&amp;c=2|the notes>", "see the notes"),
        ("see [the notes](https://example.com/awful)", "see the notes"),
        ("see https://example.com/worst-ever <https://example.com> <url>", "see"),
        ('<b>good</b> <a href="https://example.com">news</a>', "good news"),
        ("*very* _good_ **work** *_indeed_*", "very good work indeed"),
        ("my_file_name is 2 * 3 * 4", "my_file_name is 2 * 3 * 4"),
        ("I don’t “like” it… — at\u00a0all", 'I don\'t "like" it... - at all'),
        ("ｇｒｅａｔ wo\u200brk", "great work"),
        ("\x1b[1;32mgreat\x1b[0m work", "great work"),
        ("soooooo slow!!!!!! 100000", "sooo slow!!! 100000"),
        ("#NeverAgain #42", "Never Again #42"),
        ("run `kill -9 broken`", "run `code`"),
        ("I don`t and won`t", "I don`t and won`t"),
        ("before\n```\nfatal error\n```\nafter", "before after"),
        ("&gt; this is awful\nfixed now", "fixed now"),
        ("> this is awful", "this is awful"),
        (">5 hours on hold\nagain", ">5 hours on hold again"),
        (f"any idea?\n{TRACEBACK}\nthanks", "any idea? thanks"),
        ("log:\n2026-03-01 10:00:01 ERROR failed\n[WARN] bad\n\tat a.B.c(B.java:7)", "log:"),
        ("WARNING: this place is awful", "WARNING: this place is awful"),
        ("hi\nerror: it ate my order again", "hi error: it ate my order again"),
        ("2026-03-01T10:00:01Z worker failed", ""),
        ("std::vector::push at 10:30:45 in C:/tmp", "std::vector::push at 10:30:45 in C:/tmp"),
        ("https://example.com <@U1>", ""),
    ],
)
def test_only_the_writers_words_are_left(message, words):
    assert own_words(message) == words


@pytest.mark.parametrize(
    ("word", "spellings"),
    [
        ("smile", ["🙂", "☺️", ":slightly_smiling_face:", ":simple_smile:", ":)", ":-)", "🙂🙂"]),
        ("good", ["👍", "👍🏽", ":+1:", ":thumbsup:", ":+1::skin-tone-3:", ":+1::+1:"]),
        ("bad", ["👎", ":-1:", ":thumbsdown:"]),
        ("ugh", ["🤦", "🤦‍♂️", "🤦🏻‍♀️", ":face_palm:", ":facepalm:", ":man-facepalming:"]),
        ("love", ["❤️", "❤", ":heart:", "<3", "&lt;3"]),
        ("angry", ["😡", ":rage:", ">:("]),
        ("hmm", ["🤔", ":thinking_face:", ":thinking:"]),
        ("rocket", ["🚀", ":rocket:"]),
        ("party parrot", [":party-parrot:"]),
    ],
)
def test_every_spelling_of_an_emoji_reads_the_same(word, spellings):
    assert {own_words(f"well {spelling}") for spelling in spellings} == {f"well ({word})"}
    assert {own_words(spelling) for spelling in spellings} == {f"({word})"}


def test_an_emoji_may_touch_a_word():
    assert own_words("done:tada: ok:) yes🎉") == "done (hooray) ok (smile) yes (hooray)"


def test_joined_emoji_are_one_word_and_the_library_never_gets_a_long_chain(monkeypatch):
    joiners, replace = [], emoji.replace_emoji

    def counting(text, word):
        joiners.append(text.count("\u200d"))
        return replace(text, word)

    monkeypatch.setattr(emoji, "replace_emoji", counting)
    assert own_words("hi 👩🏽\u200d💻 ❤️\u200d🔥") == "hi (woman technologist) (heart on fire)"
    assert own_words("👩\u200d" * 2_000) == own_words("👩\u200d👩 " * 1_000) == "(woman)"
    assert max(joiners) <= 3


@pytest.mark.parametrize("marks", ["\u0301\u0316", "\uff9e\u0301", "\u0f73"])
def test_a_long_run_of_marks_is_never_sorted_whole(monkeypatch, marks):
    lengths, normalize = [], unicodedata.normalize

    def counting(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", counting)
    assert own_words("cafe\u0301 x" + marks * 5_000).startswith("café x")
    assert max(lengths) < 100


PIECES = st.sampled_from([*"<>@#*_`:;&|[]() \n", "```", "&#", "http://", "😡", "\ud83d", "word"])


@given(st.text() | st.lists(PIECES).map("".join))
def test_any_message_gives_one_line_that_can_be_encoded(message):
    words = own_words(message)
    assert words.encode().decode() == " ".join(words.split())


def test_a_huge_character_reference_is_only_text():
    assert own_words("fine &#" + "12" * 5000 + ";").startswith("fine")
