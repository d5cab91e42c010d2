"""A case in a team's hands, as a state machine. `core/machine.py` says how to read the table.

It never expires while the team can be reached. It stays in its user's conversation, and so do its
messages in the team's chat, by their tags. What agents press on them or write to them therefore
takes its turn in order with what the user writes, and two claims cannot cross.
"""

from askwise.dialogue.core.events import Bounced, Delivered, Forgotten, Woken
from askwise.dialogue.core.machine import END, SAME, Stop, Undo, machine
from askwise.dialogue.core.replies import Press
from askwise.dialogue.support.handover import actions, state
from askwise.dialogue.support.handover.state import Handover, Phase
from askwise.dialogue.support.open_case import Frustrated, TeamRemoved
from askwise.engines.reading.message import Message

ANY = set(Phase)
ARRIVED = ANY - {Phase.SENDING}

# fmt: off
HANDOVER = machine(Handover, [
    # in these phases         on this input       do this                     and go to

    # Reaching the team. The user hears that it has the case only once that is true.
    (ANY,                     state.HandedOver,   actions.open_everywhere,    Phase.SENDING),
    (ANY - {Phase.WITH_TEAM}, Delivered,          actions.confirm,            Phase.WITH_TEAM),
    (ANY,                     Bounced,            actions.sort_refusal,       SAME),
    ({Phase.SENDING},         state.TeamRefused,  actions.fail_to_send,       SAME),
    (ARRIVED,                 state.TeamRefused,  actions.lose_contact,       Phase.CUT_OFF),
    (ARRIVED,                 TeamRemoved,        actions.cut_off,            Phase.CUT_OFF),
    (ANY,                     state.TeamReplaced, actions.move,               Phase.SENDING),
    (ANY,                     Woken,              actions.remind,             SAME),

    # The user's side.
    (ANY,                     Message,            actions.relay_to_team,      SAME),
    (ANY - {Phase.CUT_OFF},   Frustrated,         actions.raise_priority,     SAME),
    (ANY,                     Press,              actions.press,              SAME),
    (ANY,                     Undo,               actions.refuse_undo,        SAME),

    # The agents' side.
    (ANY,                     state.ShowCard,     actions.show_card,          SAME),
    (ANY,                     state.Claim,        actions.claim,              SAME),
    (ANY,                     state.AgentEdited,  actions.amend,              SAME),
    (ANY,                     state.AgentWrote,   actions.relay_to_user,      SAME),

    # The endings.
    (ANY,                     state.Resolve,      actions.resolve,            END),
    (ANY,                     Stop,               actions.withdraw,           END),
    (ANY,                     state.Unreached,    actions.give_back,          END),
    (ANY,                     Forgotten,          actions.forget,             END),
])
# fmt: on
