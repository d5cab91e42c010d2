"""The lines of a user's file or of a pipe, one at a time."""

import io
import os
import re
import stat
import sys
from collections.abc import Iterator
from pathlib import Path

from askwise.engines.decoding import open_text
from askwise.engines.errors import AskwiseError

STANDARD_INPUT = Path("-")
LONGEST_LINE = 2_000_000
UNDECODED = re.compile("[\udc80-\udcff]")
NOT_UTF8 = "The line is not UTF-8 text. Save the file again as UTF-8."

_KEEP_BAD_BYTES = "surrogateescape"  # One bad line must not end the file.


def read_lines(path: Path, *, live: bool = False) -> Iterator[str]:
    """Yield a file's or a pipe's lines, cutting any that is too long.

    With `live`, a pipe's lines come as they arrive. They must be UTF-8, since telling an encoding
    takes the whole input.
    """
    given = path == STANDARD_INPUT
    try:
        with open(sys.stdin.fileno() if given else path, "rb", closefd=not given) as file:
            text: io.TextIOWrapper
            if live and not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
                text = io.TextIOWrapper(file, "utf-8-sig", _KEEP_BAD_BYTES, newline="")
            else:
                text = open_text(file.read(), _KEEP_BAD_BYTES)
            while line := text.readline(LONGEST_LINE):
                rest = line
                while len(rest) == LONGEST_LINE and not rest.endswith("\n"):
                    rest = text.readline(LONGEST_LINE)
                yield line
    except OSError as error:
        raise AskwiseError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeError:
        raise AskwiseError(f"{path} is damaged, or is not text.") from None
