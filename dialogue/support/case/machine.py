"""A support case, as a state machine.

A row reads: in these phases, on this input, run this action and go to that phase. The first row
that fits is taken, and an input that none fits is ignored. An action may return a further input,
which is looked up in turn.

For example, a typed "no" to a fix is a `Message`. Unless it declines the offer of a person, it is
`Heard`; unless it was written `TooEarly`, it is `Understood`; and it means `Answered`. That is
recorded and leads to `Replan`, whose outcomes are the rows below it: most often another question or
fix, and with `OutOfMoves` a handover. A "yes" would have been `Confirmed`, and then `Solved`.

The phases and inputs are in `state`, `asking/inputs.py` and `core/machine.py`. The actions are in
`listening`, `diagnosis` and `endings`, and what they say is worded and laid out in `views`.

To add a phase:

1. Name it in `state.Phase`. On entering it, call `case.set_move(None, turn.now)`: that restarts
   the timer for `Woken`, and old buttons and jobs stop counting.
2. Show its prompt with `views.prompt`, and buttons from `asking.state.button`. Its texts go in
   `dialogue/language/en/texts.po`.
3. For typed text, add a row for `Heard`, which comes only from the case's own user; a plain yes or
   no is `message.bare_answer`. For a button, return an input from `listening.press`.
4. It inherits every row for ANY that comes after its own. Decide about `Undo`, `Stop`, `Woken`,
   `Replaced` and `Bystander`, and about `ProblemRead`, by which a late emergency comes.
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
from askwise.dialogue.core.machine import (
    END,
    SAME,
    Bystander,
    Replaced,
    Resume,
    Stop,
    Undo,
    machine,
    nothing,
)
from askwise.dialogue.core.replies import Press
from askwise.dialogue.support.case import diagnosis, endings, listening, state, views
from askwise.dialogue.support.case.state import Case, Phase
from askwise.dialogue.support.open_case import Frustrated, TeamRemoved
from askwise.engines.reading.message import Message

ANY = set(Phase)
ASKING = {Phase.QUESTION, Phase.FIX}
PAUSED = {Phase.INCIDENT, Phase.STEPPED_BACK}

# fmt: off
CASE = machine(Case, [
    # in these phases        on this input          do this                     and go to

    # The problem is read against the packs. That ends in `Replan`, or in one of the endings.
    (ANY,                    state.Opened,          diagnosis.open_case,        Phase.READING),
    (ANY,                    state.ProblemRead,     diagnosis.set_out,          SAME),
    (ANY,                    state.ModelsMissing,   diagnosis.wait_for_models,  Phase.NOT_READY),
    (ANY,                    state.Rereading,       nothing,                    Phase.NOT_READY),

    # A message or a press becomes one of the inputs further down.
    (ANY,                    Message,               listening.hear,             SAME),
    ({Phase.NOT_READY},      state.Heard,           listening.while_not_ready,  SAME),
    (PAUSED,                 state.Heard,           listening.while_paused,     SAME),
    (ANY,                    state.Heard,           listening.as_reply,         SAME),
    (ANY,                    Understood,            listening.interpret,        SAME),
    (ANY,                    state.AsideRead,       listening.take_in,          SAME),
    (ANY,                    TooEarly,              listening.refuse_early,     SAME),
    (ANY - PAUSED,           Bystander,             listening.to_bystander,     SAME),
    (ANY,                    Press,                 listening.press,            SAME),

    # What the user meant. A confirmed fix is `Solved`, a confirmed emergency is an `Emergency`, and
    # any other answer leads to `Replan`.
    (ANY,                    Confirmed,             diagnosis.confirm,          SAME),
    (ANY,                    Hedged,                diagnosis.insist,           SAME),
    (ANY,                    Answered,              diagnosis.record_answer,    SAME),
    (PAUSED,                 Undo,                  diagnosis.carry_on,         SAME),
    ({Phase.NOT_READY},      Undo,                  views.nothing_to_undo,      SAME),
    (ANY,                    Undo,                  answers.undo,               SAME),
    (ASKING,                 state.HelpWanted,      diagnosis.explain,          SAME),
    (ASKING,                 Resume,                answers.resume,             SAME),
    (ANY,                    Repeat,                diagnosis.repeat,           SAME),
    (ANY,                    Frustrated,            diagnosis.calm,             SAME),

    # The planner's next move. It may also be an `Emergency`, or `OutOfMoves`.
    (ANY,                    Replan,                diagnosis.plan,             SAME),
    (ANY,                    QuestionChosen,        diagnosis.ask,              Phase.QUESTION),
    (ANY,                    GuessChosen,           diagnosis.ask,              Phase.FIX),
    (ANY - {Phase.THINKING}, Waiting,               views.thinking,             Phase.THINKING),
    (ANY,                    state.Comparing,       nothing,                    Phase.READING),

    # The two pauses. Carrying on leads to `Replan`.
    (ANY,                    state.IncidentMatched, diagnosis.await_incident,   Phase.INCIDENT),
    ({Phase.INCIDENT},       state.CheckIncident,   diagnosis.check_incident,   SAME),
    ({Phase.INCIDENT},       TeamRemoved,           diagnosis.lose_incident,    SAME),
    (ANY,                    state.PersonJoined,    diagnosis.step_back,        Phase.STEPPED_BACK),
    (PAUSED,                 state.CarryOn,         diagnosis.carry_on,         SAME),

    # The endings. The first three hand the case over, to `handover/machine.py`.
    (ANY,                    state.Emergency,       endings.raise_alarm,        END),
    (ANY,                    state.PersonWanted,    endings.fetch_person,       END),
    (ANY,                    OutOfMoves,            endings.run_out,            END),
    (ANY,                    state.Solved,          endings.solved,             END),
    (ANY,                    state.IncidentOver,    endings.incident_over,      END),
    (ANY,                    Stop,                  endings.stopped,            END),
    (PAUSED,                 Woken,                 endings.abandon,            END),
    (ANY,                    Woken,                 endings.expired,            END),
    (ANY,                    Replaced,              endings.abandon,            END),
    (ANY,                    Forgotten,             endings.forget,             END),
])
# fmt: on
