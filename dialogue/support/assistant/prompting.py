"""How a case looks to its user: one live prompt, with the answered ones left as a transcript."""

from typing import Any, Literal

from askwise.dialogue.events import Pressed, User
from askwise.dialogue.inquiry import Inquiry
from askwise.dialogue.replies import Button
from askwise.dialogue.support.assistant import advice
from askwise.dialogue.support.messages import is_in_the_open, tell
from askwise.dialogue.support.mood import OpenCase
from askwise.dialogue.turn import Turn
from askwise.engines.uot.belief import Belief
from askwise.engines.uot.moves import Move

TURNS = 20
TURNS_AFTER_OUTBURST = 9
TURNS_AFTER_ANOTHER = 3

_DOUBTS = ("support.not_covered", "support.none_fits")


class Prompting(Inquiry, OpenCase):
    owner: User
    limit: int = TURNS
    heeded: int = 0  # how many of the user's frustrations `limit` allows for
    offer_due: str = ""  # the key of a reason to offer a person beside the next move
    offer: Literal["", "made", "declined"] = ""  # beside the live prompt
    shown: str = ""  # the live prompt, as it is to read once its buttons are gone
    introduced: bool = False

    def turns_left(self, turn: Turn) -> int:
        return self.limit - len(self.steps)

    def await_answer(self, turn: Turn, move: Move | None) -> None:
        super().await_answer(turn, move)
        self.offer = ""

    def frustrated(self, turn: Turn) -> None:
        # Locally it counts from the next message on, whenever in this one its label came back.
        if not turn.bot.local:
            self.heed_mood()
            if self.move:
                self._offer_person(turn)

    def heed_mood(self) -> None:
        if self.mood.frustrations > self.heeded:
            left = TURNS_AFTER_OUTBURST if self.mood.frustrations == 1 else TURNS_AFTER_ANOTHER
            self.limit = min(self.limit, len(self.steps) + 1 + left)
            self.heeded, self.offer_due = self.mood.frustrations, "support.sorry"

    def _offer_person(self, turn: Turn) -> None:
        if self.offer_due:
            offer = "support.offer" if self.desk.team else "support.offer_summary"
            text = f"{turn.text(self.offer_due)} {turn.text(offer)}"
            button = self.button(turn, "person", "support.person")
            footer = advice.on_coverage(turn) if self.offer_due in _DOUBTS else ""
            tell(turn, self, text, footer=footer, buttons=() if turn.bot.local else ((button,),))
            self.offer_due, self.offer = "", "made"

    def show_not_ready(self, turn: Turn) -> None:
        self.await_answer(turn, None)
        offer = "support.not_ready_offer" if self.desk.team else "support.not_ready_summary"
        text = f"{turn.text('support.not_ready')} {turn.text(offer)}"
        self.prompt(turn, text, footer=self._introduce(turn), buttons=(self.ways_out(turn),))
        self.offer = "made"

    def _introduce(self, turn: Turn) -> str:
        """What a handover shares, the first time that there is the chance of one."""
        is_due = not self.introduced and (self.desk.team or turn.bot.options.support_webhook_url)
        self.introduced = True
        return turn.text("support.what_is_shared") if is_due else ""

    def ways_out(self, turn: Turn) -> tuple[Button, ...]:
        stop = self.button(turn, "stop", "inquiry.stop")
        return stop, self.button(turn, "person", "support.person")

    def show(self, turn: Turn, move: Move, belief: Belief | None = None) -> None:
        knowledge = self.planner(turn).knowledge
        if self.offer != "declined" and advice.refers_on(turn, knowledge, move):
            self.offer_due = self.offer_due or "support.referred"
        self._offer_person(turn)
        said = advice.on_move(turn, knowledge, move)
        notes = [said.source]
        if not self.place.private and self.owner.name:
            notes.append(turn.text("support.for_user", user=self.owner.name))
        notes.append(self._introduce(turn))
        undo = self.button(turn, "undo", "inquiry.undo")
        self.prompt(
            turn,
            said.text,
            kind=move.kind,
            subject=move.text,
            title=said.title,
            link=said.link,
            footer=" ".join(filter(None, notes)),
            buttons=(*self.answer_buttons(turn, move), (undo, *self.ways_out(turn))),
        )
        self.shown = "\n".join(filter(None, (said.text, said.link, said.source)))

    def prompt(self, turn: Turn, text: str, **fields: Any) -> None:
        """Among other people's messages, a press changes its own message and adds none."""
        pressed = isinstance(turn.event.body, Pressed) and turn.event.tag == self.id
        in_place = bool(self.shown) and pressed and is_in_the_open(self.place) and not turn.replies
        if not in_place:
            self.retire(turn)
        tell(turn, self, text, part="", replace=in_place, **fields)
        self.shown = text

    def mark(self, turn: Turn, answer: str) -> None:
        """Have the transcript show what became of the live prompt. `answer` is a text's key."""
        if self.shown:
            self.shown = turn.text("support.answered", prompt=self.shown, answer=turn.text(answer))

    def retire(self, turn: Turn) -> None:
        if self.shown:
            tell(turn, self, self.shown, part="", replace=True, minor=True)
            self.shown = ""

    def repeat(self, turn: Turn, why: str) -> None:
        tell(turn, self, turn.text(why))
        if self.move:
            self.show(turn, self.move)

    def explain(self, turn: Turn, move: Move) -> None:
        """The user asked how to check it, or how to do it."""
        if hint := advice.question_of(self.planner(turn).knowledge, move).help:
            tell(turn, self, turn.text("support.hint", hint=hint))
            self.show(turn, move)
        else:
            self.repeat(turn, f"support.no_help_{move.kind}")

    def too_early(self, turn: Turn, text: str) -> None:
        turn.whisper("support.too_early")
