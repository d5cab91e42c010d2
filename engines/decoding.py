"""Detects the encoding of a user's file, and the delimiter of a CSV file."""

import csv
import io
from collections.abc import Callable
from itertools import islice

HEADER_SEARCH = 30  # rows

_DELIMITERS = "\t;|,"  # the comma loses a tie, as the likeliest to be in every line's own words
# What Excel, Notepad and PowerShell write. Each rarer code page would only add wrong guesses.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp932", "cp949", "gb18030"),
)


def open_text(data: bytes, errors: str = "strict") -> io.TextIOWrapper:
    """Open bytes as text, with their own line ends. Reading may raise `UnicodeError`."""
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    return io.TextIOWrapper(io.BytesIO(data), found["encoding"] or "utf-8", errors, newline="")


def sniff_delimiter(text: str, is_header: Callable[[list[str]], object], default: str = ",") -> str:
    """Find the delimiter that gives a header, then splits most lines, then gives most columns."""

    def fit(delimiter: str) -> tuple[bool, int, int]:
        rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            split = [row for row in islice(rows, HEADER_SEARCH) if len(row) > 1]
        except csv.Error:
            return False, 0, 0
        return any(map(is_header, split)), len(split), len(split[0]) if split else 0

    best = max(_DELIMITERS, key=fit)
    return best if any(fit(best)) else default
