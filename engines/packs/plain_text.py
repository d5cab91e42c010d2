"""Small changes to text that several readers make."""

import re

_FENCE = re.compile(r"\A(\s*)```\w*[ \t]*$(.*\n)```\s*\Z", re.DOTALL | re.MULTILINE)
_LIST_MARK = re.compile(r"^(?:[-•*+]|\d{1,3}[.)])\s+")


def one_line(text: str) -> str:
    return " ".join(text.split())


def unfence(text: str) -> str:
    """Without the code fence that text keeps when it is copied from a chat or a README."""
    fenced = _FENCE.match(text)
    return fenced[1] + fenced[2] if fenced else text


def without_list_mark(line: str) -> str:
    return _LIST_MARK.sub("", line)


def is_web_address(link: str) -> bool:
    return link.startswith(("http://", "https://"))
