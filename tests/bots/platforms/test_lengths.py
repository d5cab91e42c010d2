from hypothesis import given, settings
from hypothesis import strategies as st

from askwise.bots.platforms.lengths import clip, shorten, split, units


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text("ab \n😀", max_size=60), st.integers(2, 20))
def test_splitting_loses_only_white_space(text, limit):
    pieces = split(text, limit, most=100)
    assert all(piece.strip() and units(piece) <= limit for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


def test_a_cut_is_shown_and_never_halves_a_character():
    assert (clip("abc", 3), clip("abcd", 3), clip("a😀b", 3)) == ("abc", "ab…", "a…")
    assert split("one two three four", 8, most=2) == ["one two", "three f…"]


def test_shortening_cuts_the_longest_paragraphs_or_else_the_end():
    assert shorten(f"{'a' * 50}\n\n{'b' * 90}\n\nend", 67) == f"{'a' * 29}…\n\n{'b' * 29}…\n\nend"
    assert shorten("one\n\n" * 50, 8) == "one\n\non…"
