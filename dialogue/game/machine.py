"""A game of 20 Questions, as a state machine. `core/machine.py` says how to read the table.

The phases and inputs are in `state` and `asking/inputs`. The actions decide, in `actions` and
`endings`, and what they say is worded and laid out in `views`.
"""

from askwise.dialogue.asking import answers
from askwise.dialogue.asking.inputs import (
    Answered,
    Confirmed,
    GuessChosen,
    Hedged,
    OutOfMoves,
    QuestionChosen,
    Repeat,
    Replan,
    TooEarly,
    Understood,
    Waiting,
)
from askwise.dialogue.core.events import Forgotten, Woken
from askwise.dialogue.core.machine import END, SAME, Replaced, Resume, Stop, Undo, machine
from askwise.dialogue.core.replies import Press
from askwise.dialogue.game import actions, endings
from askwise.dialogue.game.state import (
    Game,
    GivenAway,
    KeepGoing,
    ModelFailed,
    Phase,
    Revealed,
    Stopped,
    TryAgain,
)
from askwise.engines.reading.message import Message

ANY = set(Phase)
ASKING = {Phase.QUESTION, Phase.GUESS}

# fmt: off
GAME = machine(Game, [
    # in these phases         on this input   do this                     and go to

    # A message or a press becomes one of the inputs further down.
    ({Phase.LOST},            Message,        actions.hear_name,          SAME),
    ({Phase.STALLED},         Message,        actions.hear_while_stalled, SAME),
    (ANY,                     Message,        actions.hear,               SAME),
    (ANY,                     Understood,     actions.interpret,          SAME),
    (ANY,                     Press,          actions.press,              SAME),

    # What the player meant. An answer is recorded, and leads to `Replan`.
    (ANY,                     Confirmed,      endings.found,              END),
    (ANY,                     Hedged,         actions.insist,             SAME),
    (ANY,                     Answered,       actions.record_answer,      SAME),
    (ASKING,                  GivenAway,      actions.take_hint,          Phase.GUESS),
    (ANY,                     Undo,           actions.undo,               SAME),
    (ANY,                     TooEarly,       actions.refuse_early,       SAME),
    (ASKING,                  Resume,         answers.resume,             SAME),
    (ANY,                     Repeat,         actions.repeat,             SAME),
    ({Phase.STALLED},         TryAgain,       actions.try_again,          SAME),
    ({Phase.LOST},            KeepGoing,      actions.extend,             SAME),
    ({Phase.LOST},            Revealed,       endings.revealed,           END),

    # The planner's next move, and the five things that it can be.
    (ANY,                     Replan,         actions.plan,               SAME),
    (ANY,                     QuestionChosen, actions.ask,                Phase.QUESTION),
    (ANY,                     GuessChosen,    actions.ask,                Phase.GUESS),
    (ANY - {Phase.THINKING},  Waiting,        actions.think,              Phase.THINKING),
    (ANY,                     ModelFailed,    actions.stall,              Phase.STALLED),
    (ANY,                     OutOfMoves,     actions.give_up,            Phase.LOST),

    # The other ways to end.
    (ANY,                     Stop,           actions.check_stop,         SAME),
    (ANY,                     Stopped,        endings.stopped,            END),
    (ANY,                     Woken,          endings.expired,            END),
    (ANY,                     Forgotten,      actions.forget_player,      SAME),
    (ANY,                     Replaced,       endings.dropped,            END),
])
# fmt: on
