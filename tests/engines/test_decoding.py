import pytest

from askwise.engines.decoding import sniff_delimiter


@pytest.mark.parametrize(
    ("text", "delimiter"),
    [
        ("id,text\n", ","),
        ("one, two, three;text\n", ";"),
        ("Export, May\nid\ttext\n1\tHello, you, there\n", "\t"),
        ("a|b\n1|2\n", "|"),
        ("text\n", ","),
    ],
)
def test_the_delimiter_that_gives_a_header_is_chosen(text, delimiter):
    assert sniff_delimiter(text, lambda cells: "text" in cells) == delimiter
