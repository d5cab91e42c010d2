"""The chat platforms. Adding one is adding a folder here with a `platform.py` in it.

That file names its `ChatPlatform` as `PLATFORM`. The settings, `askwise serve`, `askwise doctor`
and `askwise.mount` all find it there. Every command that reads the settings imports it, so it
imports its SDK only inside its methods.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, cast

from pydantic import BaseModel

from askwise import bots

if TYPE_CHECKING:
    from askwise.bots.doctor import Findings
    from askwise.bots.hosting.listener import Listener
    from askwise.bots.hosting.plugin import Plugin
    from askwise.bots.runtime import Runtime
    from askwise.bots.settings import Settings

Options = TypeVar("Options", bound=BaseModel)


class ChatPlatform(ABC, Generic[Options]):
    name: ClassVar[str]  # as in its events' `Place.platform`, and so in what is stored
    options_class: ClassVar[type[BaseModel]]  # its fields become settings
    set_up: ClassVar[str]  # how to get a token, for somebody who has none

    # Only for `askwise.mount`: the classes of app that it takes, as "module:Class", and what a
    # renamed command must match.
    hosts: ClassVar[tuple[str, ...]] = ()
    command_pattern: ClassVar[str] = r"\w+"

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.options = cast(Options, settings)  # `Settings` inherits every `options_class`

    @abstractmethod
    def has_token(self) -> bool:
        """Whether the operator means to use it. If not, it is neither connected nor examined."""

    @abstractmethod
    def connect(self, runtime: Runtime) -> AbstractAsyncContextManager[Listener]:
        """Check the tokens and attach an `Adapter`. Receive nothing until the listener runs."""

    @abstractmethod
    def examine(self) -> Findings:
        """The checks of `askwise doctor`. An `AskwiseError` ends them, as a fault."""

    def mount(self, app: Any, plugin: Plugin, renamed: Mapping[str, str]) -> None:
        """Start the plugin inside one of the `hosts`."""
        raise NotImplementedError


@cache
def platforms() -> tuple[type[ChatPlatform[Any]], ...]:
    names = {file.parent.name for at in bots.__path__ for file in Path(at).glob("*/platform.py")}
    modules = (import_module(f"{bots.__name__}.{name}.platform") for name in sorted(names))
    return tuple(module.PLATFORM for module in modules)


def with_tokens(settings: Settings) -> list[ChatPlatform[Any]]:
    configured = (platform(settings) for platform in platforms())
    return [platform for platform in configured if platform.has_token()]
