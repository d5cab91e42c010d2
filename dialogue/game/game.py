"""One game of 20 Questions, shown as a single message that is edited in place."""

from typing import Any, ClassVar

from pydantic import Field

from askwise.dialogue.admins import is_admin
from askwise.dialogue.buttons import Press
from askwise.dialogue.events import Pressed, User
from askwise.dialogue.game import endings
from askwise.dialogue.game.giveaways import given_away
from askwise.dialogue.game.lessons import EVERYWHERE, Lesson, Lessons, overlay
from askwise.dialogue.game.scores import Invitation
from askwise.dialogue.game.themes import Theme, only
from askwise.dialogue.inquiry import NO_MOVE, Inquiry
from askwise.dialogue.turn import Turn
from askwise.engines.packs.pack import Pack
from askwise.engines.reading.replies import Intent, Reading, read_reply
from askwise.engines.uot.belief import Belief
from askwise.engines.uot.moves import Answer, Move
from askwise.engines.uot.open_set.brief import NO_PACK, Brief, Table
from askwise.engines.uot.planner import Plan

TURNS = 20
EXTRA_TURNS = 10
MOST_TURNS = 50
MOST_PLAYERS = 50  # who score in one team game

# With privacy mode on, a bot cannot see the chatter that buries its message. It takes a team
# game to be buried when somebody asks for it, or when it has been quiet for this long.
BURIED_SECONDS = 120

_WARMTH = ("cold", "cool", "warm", "hot", "sure")


class Game(Inquiry):
    """Once it has no move left, it waits to be told the thing or to play on."""

    kind: ClassVar[str] = "game"

    theme: Theme
    limit: int = TURNS
    players: list[User] = Field(default_factory=list)
    invited_by: Invitation | None = None  # from the group that this solo game was started in
    has_lessons: bool = False
    posted_at: float = 0.0
    shown: str = ""
    placeholder: bool = False  # the message only says that the bot is thinking
    stalled: bool = False  # the model failed, and there is no pack to go on from
    interrupted: Move | None = None  # what was waiting when the player named the thing

    def pack(self, turn: Turn) -> Pack:
        if self.theme.open:
            return NO_PACK
        packs = turn.bot.library.games()
        return packs.get(self.theme.pack) or next(iter(packs.values()))

    def lessons(self, turn: Turn) -> list[Lesson]:
        found = (
            turn.records.of(EVERYWHERE).get(Lessons, EVERYWHERE),
            turn.records.get(Lessons, self.place.channel),
        )
        things = (lesson for lessons in found if lessons for lesson in lessons.things)
        return [each for each in things if each.approved and each.pack == self.theme.pack]

    def table(self, turn: Turn) -> Table:
        pack = self.pack(turn)
        taught = overlay(pack, self.lessons(turn)) if self.has_lessons else None
        return Table(pack, turn.bot.options, taught, only(pack, self.theme.topic))

    def brief(self, turn: Turn) -> Brief:
        if self.theme.open:
            return Brief("game", self.theme.title.casefold())
        return Brief("game", self.theme.title if self.theme.topic else self.pack(turn).title)

    def turns_left(self, turn: Turn) -> int:
        return self.limit - len(self.steps)

    def post(self, turn: Turn, text: str, **fields: Any) -> None:
        """Edit the game's message if the player is looking at it, and otherwise post it anew."""
        pressed = isinstance(turn.event.body, Pressed) or bool(
            turn.event.tag and not turn.event.message
        )
        buried = self.owner is None and turn.now - self.posted_at > BURIED_SECONDS
        in_place = bool(self.shown) and (self.placeholder or (pressed and not buried))
        if not in_place:
            self.retire(turn)
        self.shown, self.posted_at = fields.get("title", text), turn.now
        self.placeholder = self.stalled = False
        turn.say(text, to=self.place, tag=self.id, replace=in_place, **fields)

    def retire(self, turn: Turn, text: str = "") -> None:
        """Take the buttons off the message that is being left behind."""
        if self.shown:
            turn.say(text or self.shown, to=self.place, tag=self.id, replace=True, minor=True)
            self.shown = ""

    def show(self, turn: Turn, move: Move, belief: Belief | None = None) -> None:
        belief = belief or self.planner(turn).belief(self.steps)
        text = (
            turn.text("game.guess", name=move.text) if move.kind == "guess" else _asked(move.text)
        )
        can_undo = self.steps or self.interrupted
        controls = [self.button(turn, "undo", "inquiry.undo")] if can_undo else []
        controls.append(self.button(turn, "stop", "inquiry.stop"))
        if self.owner is None:
            solo = Press("solo", f"{self.id} {self.place.space}")
            controls.append(solo.button(turn.text("game.solo"), direct=True))
        self.post(
            turn,
            text,
            kind=move.kind,
            subject=move.text,
            title=turn.text("game.turn", turn=len(self.steps) + 1, limit=self.limit),
            footer=self._footer(turn, belief),
            buttons=(*self.answer_buttons(turn, move), tuple(controls)),
        )
        self.shown = text

    def show_thinking(self, turn: Turn) -> None:
        stop = self.button(turn, "stop", "inquiry.stop")
        self.post(turn, turn.text("inquiry.thinking"), buttons=((stop,),), minor=True)
        self.placeholder = True

    def proceed(self, turn: Turn, plan: Plan, *, failed: bool = False) -> None:
        if plan.move or not (failed and self.theme.open):
            super().proceed(turn, plan)
            return
        self.await_answer(turn, None)
        retry = self.button(turn, "retry", "game.retry")
        stop = self.button(turn, "stop", "inquiry.stop")
        if self.over_budget:
            self.post(turn, turn.text("game.budget_spent"), buttons=((stop,),))
        else:
            self.post(turn, turn.text("game.stalled"), buttons=((retry, stop),))
        self.stalled = True

    def try_again(self, turn: Turn) -> None:
        self.notebook.try_again(self.steps)
        self.advance(turn)

    @property
    def is_over(self) -> bool:
        return self.move is None and not (self.thinking or self.stalled)

    def _footer(self, turn: Turn, belief: Belief) -> str:
        if not self.steps:
            key = "game.think_of" if self.theme.topic else "game.think"
            invitation = turn.text(
                "game.think_open" if self.theme.open else key, theme=self.theme.title
            )
            if self.owner is None:
                return f"{invitation} {turn.text('game.team')}"
            if self.place.private or not self.owner.name:
                return invitation
            return f"{invitation} {turn.text('game.only_for', name=self.owner.name)}"
        level = min(int(belief.closeness * len(_WARMTH)), len(_WARMTH) - 1)
        feeling = "puzzled" if belief.fits_nothing else _WARMTH[level]
        last = self.steps[-1]
        return turn.text(
            "game.progress",
            bar="▰" * (level + 1) + "▱" * (len(_WARMTH) - level - 1),
            feeling=turn.text(f"game.{feeling}"),
            question=_asked(last.move.text),
            answer=turn.text(f"answers.{last.answer}"),
        )

    def answer(self, turn: Turn, move: Move, answer: Answer) -> None:
        user, known = turn.user, {player.id for player in self.players}
        if not (user.anonymous or user.id in known) and len(known) < MOST_PLAYERS:
            self.players.append(user)
        super().answer(turn, move, answer)

    def succeed(self, turn: Turn, guess: Move) -> None:
        endings.found(turn, self, guess)

    def run_out(self, turn: Turn, belief: Belief) -> None:
        buttons = [self.button(turn, "stop", "game.not_telling")]
        if self.can_go_on:
            buttons.insert(0, self.button(turn, "more", "game.more"))
        text = turn.text("game.lost_or_more" if self.can_go_on else "game.lost")
        footer = "" if self.place.private else turn.text("game.reply_with_name")
        self.post(turn, text, kind="gave_up", footer=footer, buttons=(tuple(buttons),))

    @property
    def can_go_on(self) -> bool:
        return self.is_over and len(self.steps) >= self.limit and self.limit < MOST_TURNS

    def go_on(self, turn: Turn) -> None:
        self.limit += EXTRA_TURNS
        self.advance(turn)

    def press(self, turn: Turn, press: Press) -> None:
        if press.action == "more" and self.can_go_on and self.belongs_to(turn):
            self.go_on(turn)
        elif press.action == "retry" and self.stalled and self.belongs_to(turn):
            self.try_again(turn)
        else:
            super().press(turn, press)

    def hear(self, turn: Turn, text: str) -> None:
        if not self.belongs_to(turn):
            return
        if self.is_over:
            endings.revealed(turn, self, text)
        elif self.stalled:
            if read_reply(NO_MOVE, text, turn.bot.texts.words).intent is Intent.STOP:
                self.stop(turn)
            else:
                self.try_again(turn)
        elif self.move and (guess := given_away(turn, self, self.move, text)):
            self._take_hint(turn, guess)
        else:
            super().hear(turn, text)

    def _take_hint(self, turn: Turn, guess: Move) -> None:
        if guess == self.move:
            self.answer(turn, guess, Answer.YES)
        else:
            turn.whisper("game.given_away")
            waiting = self.move
            self.await_answer(turn, guess)
            self.interrupted = waiting
            self.show(turn, guess)

    def await_answer(self, turn: Turn, move: Move | None) -> None:
        super().await_answer(turn, move)
        self.interrupted = None

    def undo(self, turn: Turn) -> None:
        if (move := self.interrupted) is None:
            super().undo(turn)
        elif self.may_answer(turn):
            self.await_answer(turn, move)
            self.show(turn, move)

    def follow(self, turn: Turn, move: Move, reading: Reading, text: str) -> None:
        if reading.intent is Intent.HELP and move.kind == "question":
            self.repeat(turn, "game.asked_back")
        else:
            super().follow(turn, move, reading, text)

    def stop(self, turn: Turn) -> None:
        playing = self.owner or turn.user.id in {player.id for player in self.players}
        if self.may_answer(turn) and (playing or is_admin(turn, self.place)):
            endings.stopped(turn, self)

    @property
    def people(self) -> set[str]:
        return super().people | {self.place.person(player) for player in self.players}

    def forget(self, turn: Turn) -> None:
        self.players = [player for player in self.players if player.id != turn.user.id]
        if self.owner:
            self.retire(turn)
            turn.end(self)

    def wake(self, turn: Turn) -> None:
        self.retire(turn, turn.text("game.expired"))
        turn.end(self)


def _asked(text: str) -> str:
    """A table's column may be a bare statement, such as "barks"."""
    return text if text.endswith(("?", "？", "؟")) else f"{text[:1].upper()}{text[1:].rstrip('.')}?"
