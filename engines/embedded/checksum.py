"""Tells a whole file from one that is cut short, overwritten or gone."""

import zlib
from pathlib import Path

BLOCK = 1 << 20


def checksum(path: Path) -> int | None:
    """The file's CRC-32, which is quick enough to take at every start. None if it is unreadable."""
    crc = 0
    try:
        with path.open("rb") as file:
            while block := file.read(BLOCK):
                crc = zlib.crc32(block, crc)
    except OSError:
        return None
    return crc
