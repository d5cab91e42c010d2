"""The state of the asking loop.

Only the moves and their answers are stored. The belief is derived from them each turn, so undo
needs no planning, and a pack can change under a running conversation.
"""

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from askwise.dialogue.core.events import DAY, Origin
from askwise.dialogue.core.replies import Button, Press
from askwise.dialogue.core.stored import Session
from askwise.dialogue.core.turn import Turn
from askwise.engines.uot.moves import Answer, Move, Step
from askwise.engines.uot.open_set.state import OpenSetState
from askwise.engines.uot.paper import PaperState

IDLE_SECONDS = DAY

_ANSWERS = {
    "question": ((Answer.YES, Answer.NO), (Answer.PROBABLY, Answer.DONT_KNOW, Answer.PROBABLY_NOT)),
    "guess": ((Answer.YES, Answer.NO),),
}


class Inquiry(BaseModel):
    model_config = ConfigDict(defer_build=True)

    steps: list[Step] = Field(default_factory=list)
    move: Move | None = None  # what is waiting for an answer
    serial: int = 0  # changes with the move, which is how an old button or result is known
    asked_at: float = 0.0
    notebook: OpenSetState = Field(
        default_factory=OpenSetState
    )  # what a model wrote for the open set
    trail: PaperState = Field(default_factory=PaperState)  # the same for the paper's method
    over_budget: bool = False  # why the model's latest job failed
    told_of_budget: bool = False


class Questioner(Session):
    """A session that has an inquiry."""

    inquiry: Inquiry = Field(default_factory=Inquiry)

    @property
    def last_move(self) -> Move | None:
        steps = self.inquiry.steps
        return self.inquiry.move or (steps[-1].move if steps else None)

    @property
    def asked_at(self) -> float:
        return self.inquiry.asked_at

    def belongs_to(self, event: Origin) -> bool:
        # A reply to a card in a team's chat has its turn in this conversation too.
        return event.place.channel == self.place.channel and super().belongs_to(event)

    def personal(self) -> dict[str, JsonValue]:
        return {step.move.text: step.answer for step in self.inquiry.steps}

    def set_move(self, move: Move | None, now: float) -> None:
        """Wait for the answer to a move, or for none. Earlier buttons and jobs stop counting."""
        self.inquiry.move, self.inquiry.asked_at = move, now
        self.inquiry.serial += 1
        self.due = now + IDLE_SECONDS


def button(turn: Turn, session: Questioner, action: str, label: str, value: str = "") -> Button:
    """Make a button for the current move. `label` is the key of a text."""
    return Press(action, value, session.id, session.inquiry.serial).button(turn.text(label))


def answer_buttons(turn: Turn, session: Questioner, move: Move) -> list[tuple[Button, ...]]:
    return [
        tuple(button(turn, session, "answer", f"answers.{answer}", answer) for answer in row)
        for row in _ANSWERS[move.kind]
    ]
