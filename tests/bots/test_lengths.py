from hypothesis import given, settings
from hypothesis import strategies as st

from askwise.bots.lengths import clip, split, units


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text("ab \n😀", max_size=60), st.integers(2, 20))
def test_splitting_loses_only_white_space(text, limit):
    pieces = split(text, limit, most=100)
    assert all(piece.strip() and units(piece) <= limit for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


def test_a_cut_is_shown_and_never_halves_a_character():
    assert (clip("abc", 3), clip("abcd", 3), clip("a😀b", 3)) == ("abc", "ab…", "a…")
    assert split("one two three four", 8, most=2) == ["one two", "three f…"]
