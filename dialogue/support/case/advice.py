"""How a question or a fix reads, and whose advice it is."""

from dataclasses import dataclass

from askwise.dialogue.core.turn import Turn
from askwise.dialogue.support.wording import paragraphs
from askwise.engines.packs.pack import Possibility, Question
from askwise.engines.reading.people import is_referral
from askwise.engines.text import one_line
from askwise.engines.uot.knowledge import Knowledge
from askwise.engines.uot.moves import Move
from askwise.engines.uot.open_set.names import is_from_open_set

MOST_SUBJECTS = 8
LONGEST_SUBJECT = 60


@dataclass(frozen=True)
class Advice:
    text: str
    title: str = ""
    link: str = ""
    source: str = ""  # set unless it is the team's own


def question_of(knowledge: Knowledge, move: Move) -> Question:
    """Return a move's question. One that an edit took out of the pack keeps wording and mark."""
    column = knowledge.columns.by_id.get(move.id) if move.kind == "question" else None
    if column is None:
        return Question(move.id, move.text, by_model=move.by_model or is_from_open_set(move))
    return knowledge.questions[column]


def cause_of(knowledge: Knowledge, move: Move) -> Possibility:
    row = knowledge.rows.by_id.get(move.id) if move.kind == "guess" else None
    if row is None:
        return Possibility(move.id, move.text, by_model=move.by_model or is_from_open_set(move))
    return knowledge.possibilities[row]


def is_by_model(knowledge: Knowledge, move: Move) -> bool:
    """Whether a model wrote it, in this case or in a pack's draft, and nobody has reviewed it."""
    return (cause_of if move.kind == "guess" else question_of)(knowledge, move).by_model


def is_fix(knowledge: Knowledge, move: Move) -> bool:
    """Whether a move is a fix to try. A guess at an urgent cause only asks if it is so."""
    return move.kind == "guess" and not cause_of(knowledge, move).urgent


def refers_on(turn: Turn, knowledge: Knowledge, move: Move) -> bool:
    """Whether it is a fix such as "Escalate to the network team"."""
    cause = cause_of(knowledge, move)
    texts = (cause.name, *cause.steps) if is_fix(knowledge, move) else ()
    return any(is_referral(text, turn.language.words) for text in texts)


def on_move(turn: Turn, knowledge: Knowledge, move: Move) -> Advice:
    if refers_on(turn, knowledge, move):
        cause = cause_of(knowledge, move)
        return on_cause(turn, cause, "support.next_step", turn.text("support.did_it_work_later"))
    if is_fix(knowledge, move):
        cause = cause_of(knowledge, move)
        return on_cause(turn, cause, "support.try_this", turn.text("support.did_it_work"))
    if move.kind == "guess":
        source = turn.text("support.models_idea") if is_by_model(knowledge, move) else ""
        return Advice(turn.text("support.is_it", cause=move.text), source=source)
    question = question_of(knowledge, move)
    source = turn.text("support.models_question") if question.by_model else ""
    # A flowchart's steps and warnings before a question are its help, so that is always shown.
    if question.safety:
        title = turn.text("support.safety")
        return Advice(paragraphs(question.help, move.text), title, source=source)
    return Advice("\n".join(filter(None, (move.text, question.help))), source=source)


def on_cause(turn: Turn, cause: Possibility, title: str, closing: str = "") -> Advice:
    """Word a cause and its steps. `title` is the key of a text."""
    numbered = [f"{number}. {step}" for number, step in enumerate(cause.steps, 1)]
    steps = "\n".join(numbered if len(numbered) > 1 else cause.steps)
    is_address = cause.link.startswith(("http://", "https://"))
    page = turn.text("support.see", page=cause.link) if cause.link and not is_address else ""
    text = paragraphs(cause.name, steps, page, closing)
    return Advice(text, turn.text(title), cause.link if is_address else "", _source(turn, cause))


def on_coverage(turn: Turn) -> str:
    """Say what the packs are about. A team's lone table is told by its symptoms, not its title."""
    pack = turn.bot.library.support()
    general = turn.bot.library.general_topics()
    own = [topic.title for topic in pack.topics if topic.id not in general]
    if len(own) == 1:
        causes = (cause for cause in pack.possibilities if cause.topic not in general)
        own = [cause.symptoms[0] for cause in causes if cause.symptoms] or own
    subjects = list(dict.fromkeys(own + [t.title for t in pack.topics if t.id in general]))
    shown = [one_line(each, LONGEST_SUBJECT).rstrip(".") for each in subjects[:MOST_SUBJECTS]]
    listed, more = turn.text("support.subject_separator").join(shown), len(subjects) - len(shown)
    key = "support.guides_cover_more" if more else "support.guides_cover"
    return turn.text(key, subjects=listed, count=more) if shown else ""


def _source(turn: Turn, cause: Possibility) -> str:
    if cause.by_model:
        return turn.text("support.models_idea")
    if cause.topic in turn.bot.library.general_topics():
        return turn.text("support.general_advice")
    return ""
