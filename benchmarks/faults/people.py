"""Simulated people. Once the bot has acknowledged something they never send it again, so a lost
message leaves them waiting for ever. They keep a tally of whatever they should not have seen.
"""

import asyncio
import random
import re
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable

from tests.bots.processes import OFFICE, ZOO, answers_for
from tests.standins.chat import Message, NotAcknowledgedError, Seat

MARKER = "zanzibar"  # is in all that they type freely, to be looked for afterwards
PATIENCE = 900
TALKS = {
    "game": ("/play zoo", ZOO),
    "case": (f"/support the {MARKER} printer does not print", OFFICE),
}
_ENDED = re.compile("Got it|solved|give up|run out|nobody", re.IGNORECASE)


def _move_in(message: Message, moves: Iterable[str]) -> str:
    """A footer may repeat the last question, so the earliest match is the move."""
    found = [each for each in moves if re.search(rf"\b{re.escape(each)}", message.text)]
    return min(found, key=message.text.index)


def _session_of(message: Message) -> str:
    return re.search(r":(\w{10}):", _identity(message)[1])[1]


def _identity(message: Message) -> tuple[str, str]:
    """Buttons name their session and turn, so only a second send of one reply looks the same."""
    data = [
        button.get("callback_data") or button.get("value") for button in message.buttons.values()
    ]
    return message.text, re.sub(r"alias-\w+", "", str(data))


class Person:
    def __init__(self, seat: Seat, tally: Counter[str], seed: int) -> None:
        self._seat, self._tally, self._random = seat, tally, random.Random(seed)
        self._seen: set[tuple[str, str]] = set()
        self._unsure = False  # whether a command that was not acknowledged may have got through

    def _is_new(self, message: Message) -> bool:
        if not message.buttons:
            return True
        repeated = _identity(message) in self._seen
        self._seen.add(_identity(message))
        self._tally["replies sent again" if repeated else "replies with buttons"] += 1
        return not repeated

    async def _insist(self, act: Callable[[], Awaitable[object]]) -> bool:
        """Returns whether it was acknowledged at the first try."""
        for attempt in range(PATIENCE):
            try:
                await act()
            except NotAcknowledgedError:
                self._tally["not acknowledged, so tried again"] += 1
                await asyncio.sleep(1)
            else:
                self._tally["acknowledged"] += 1
                return attempt == 0
        raise TimeoutError

    async def _next(self, where: Callable[[Message], object]) -> Message:
        return await self._seat.next(where=lambda m: self._is_new(m) and where(m), within=PATIENCE)

    def count_leftovers(self) -> None:
        extra = [m for m in self._seat.unread() if self._is_new(m) and m.buttons]
        self._tally["took effect twice"] += bool(extra) and not self._unsure

    async def ask_sentiment(self) -> None:
        line = f"/sentiment {MARKER} number {self._random.random()} was wonderful"
        self._unsure = not await self._insist(lambda: self._seat.command(line))
        await self._next(lambda message: message.buttons)

    async def talk(self, kind: str, target: str) -> list[str]:
        """Answer truthfully to the end, and return the moves."""
        command, table = TALKS[kind]
        truth, moves = answers_for(table, target), []
        self._unsure = not await self._insist(lambda: self._seat.command(command))
        prompt, session = None, ""
        while True:
            message = await self._next(
                lambda m: "Yes" in m.buttons or "counted" in m.text or _ENDED.search(m.text)
            )
            if "Yes" in message.buttons:
                if _session_of(message) != session:
                    self._tally["took effect twice"] += bool(session) and not self._unsure
                    session, moves = _session_of(message), []
                moves.append(_move_in(message, truth))
                prompt = message
            elif "counted" in message.text:
                self._tally["typed answers refused as too early"] += 1
            else:
                return moves
            await self._answer(prompt, truth[moves[-1]], may_type=message is prompt)

    async def _answer(self, prompt: Message, answer: str, *, may_type: bool) -> None:
        await asyncio.sleep(self._random.uniform(0, 1))
        if may_type and not self._unsure and self._random.random() < 0.3:
            try:
                await self._seat.say(answer)
            except NotAcknowledgedError:
                self._tally["not acknowledged, so tried again"] += 1
            else:
                self._tally["acknowledged"] += 1
                return
        taps = 2 if self._random.random() < 0.15 else 1
        self._tally["double taps"] += taps - 1
        await asyncio.gather(
            *(self._insist(lambda: self._seat.press(answer, on=prompt)) for _ in range(taps))
        )
