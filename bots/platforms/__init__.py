"""The interface of a chat platform. The modules beside it are parts to build one from.

Another package adds a platform by naming its `ChatPlatform` in an `askwise.platforms` entry point.
That module is loaded while the settings are being defined, so at its top it imports nothing else
of `askwise.bots`. It imports its SDK, too, only inside its methods.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, NamedTuple, TypeVar, cast

from askwise.bots.adapter import PlatformSpec

if TYPE_CHECKING:
    from askwise.bots.platforms.listener import Listener
    from askwise.bots.platforms.plugin import Plugin
    from askwise.bots.runtime import Runtime
    from askwise.bots.settings import Settings

OptionsT = TypeVar("OptionsT")


class Finding(NamedTuple):
    """One line of `askwise doctor`."""

    level: Literal["ok", "note", "fault"]
    text: str


Findings = AsyncIterator[Finding]


class ChatPlatform(PlatformSpec, ABC, Generic[OptionsT]):
    """A platform as `askwise serve`, `askwise doctor` and `askwise.mount` use it."""

    name: ClassVar[str]  # as in its events' `Place.platform`, and so in what is stored
    set_up: ClassVar[str]  # how to get a token, for somebody who has none

    # Only for `askwise.mount`: the classes of app that it takes, as "module:Class", and what a
    # renamed command must match.
    hosts: ClassVar[tuple[str, ...]] = ()
    command_pattern: ClassVar[str] = r"\w+"

    def __init__(self, settings: Settings) -> None:
        self.options = cast(OptionsT, settings)  # `Settings` inherits every `options_class`

    @abstractmethod
    def has_token(self) -> bool:
        """Whether the operator means to use it. If not, it is neither connected nor examined."""

    @abstractmethod
    def connect(self, runtime: Runtime) -> AbstractAsyncContextManager[Listener]:
        """Check the tokens and attach an `Adapter`. Receive nothing until the listener runs."""

    @abstractmethod
    def examine(self) -> Findings:
        """Run the checks of `askwise doctor`. An `AskwiseError` ends them, as a fault."""

    def mount(self, app: Any, plugin: Plugin, renamed: Mapping[str, str]) -> None:
        """Start the plugin inside one of the `hosts`."""
        raise NotImplementedError
