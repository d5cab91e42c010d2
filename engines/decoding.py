"""Users' files as text, whichever program saved them."""

import io

# What Excel, Notepad and PowerShell write. Each rarer code page would only add wrong guesses.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp932", "cp949", "gb18030"),
)


def open_text(data: bytes, errors: str = "strict") -> io.TextIOWrapper:
    """A file's content, with its own line ends. Reading raises `UnicodeError` if it is no text."""
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    return io.TextIOWrapper(io.BytesIO(data), found["encoding"] or "utf-8", errors, newline="")
