"""Parses a setting that is a list, written with commas between its items."""

import json
import os
import re
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import BeforeValidator
from pydantic_settings import NoDecode

T = TypeVar("T")


def _split(value: object) -> object:
    if isinstance(value, Path):
        return [value]
    if not isinstance(value, str):
        return value
    if value.lstrip().startswith("["):
        return json.loads(value)
    return [item.strip() for item in re.split(f"[,{os.pathsep}]", value) if item.strip()]


Listed = Annotated[tuple[T, ...], NoDecode, BeforeValidator(_split)]
