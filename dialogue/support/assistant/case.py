"""A case as its user drives it: what each message and each button does."""

from typing import ClassVar

from askwise.dialogue.buttons import Press
from askwise.dialogue.inquiry import NO_MOVE
from askwise.dialogue.support.assistant import advice, endings, pauses
from askwise.dialogue.support.assistant.diagnosis import Diagnosis, ReadProblem
from askwise.dialogue.support.assistant.emergencies import ListenForAlarm, sound_alarm
from askwise.dialogue.support.dossier import with_note
from askwise.dialogue.support.messages import is_team_tag, tell
from askwise.dialogue.support.opening import Start
from askwise.dialogue.turn import Turn
from askwise.engines.reading.openings import Opening
from askwise.engines.reading.people import declines_offer, takes_offer
from askwise.engines.reading.phrases import plain
from askwise.engines.reading.replies import UNCLEAR, Intent, Reading, read_reply
from askwise.engines.uot.moves import Answer, Move

EARLY_TURNS = 3  # until then, a description can still make up for a vague opening
DESCRIBING_WORDS = 3


class Case(Diagnosis):
    kind: ClassVar[str] = "case"

    message: str = ""  # the platform's id of the one that opened it

    def _is_vague(self, turn: Turn) -> bool:
        described = self.problem and self.start.opening.covered
        return self.is_adrift(turn) or (len(self.steps) < EARLY_TURNS and not described)

    def attends_to(self, turn: Turn) -> bool:
        return self.belongs_to(turn) and not self.stepped_back

    def hear(self, turn: Turn, text: str) -> None:
        if is_team_tag(turn.event.tag):
            return
        if not self.belongs_to(turn):
            pauses.step_back(turn, self, text)
        elif turn.event.addressed or not self.stepped_back:
            self._hear_user(turn, text)

    def _hear_user(self, turn: Turn, text: str) -> None:
        self._attend(turn)
        if text:
            self.label(turn, text)
        if self._answers_offer(turn, text):
            return
        if self.start.unread and not self.is_paused:
            self._hear_while_unread(turn, text)
            return
        if _says_more(turn, text):
            self.notes = with_note(self.notes, text)
        if self.is_paused:
            self._hear_while_paused(turn, text)
        elif self.move is None:
            self.hear_while_thinking(turn, text)
        else:
            super().hear(turn, text)

    def _answers_offer(self, turn: Turn, text: str) -> bool:
        """A "yes please" to the offer of a person must not close the case as solved."""
        if not self.offer or turn.came_before(self.id, self.asked_at):
            return False
        said, texts = plain(text), turn.bot.texts
        accepting = texts.phrases("support.accepting_words")
        declining = texts.phrases("support.declining_words")
        if takes_offer(said, self.move, accepting, texts.words):
            endings.hand_over(turn, self, "asked")
        elif self.offer == "made" and declines_offer(said, declining, texts.words):
            self.offer = "declined"
            why = "support.carrying_on_blind" if self.is_adrift(turn) else "support.carrying_on"
            self.repeat(turn, "support.not_ready_declined" if self.start.unread else why)
        else:
            return False
        return True

    def _attend(self, turn: Turn) -> None:
        self.heed_mood()
        if turn.user.name:  # Slack names a person in only some of their events
            self.owner = turn.user

    def _hear_while_paused(self, turn: Turn, text: str) -> None:
        reading = read_reply(NO_MOVE, text, turn.bot.texts.words)
        if reading.intent in (Intent.PERSON, Intent.STOP):
            self.follow(turn, NO_MOVE, reading, text)
            return
        self._listen_for_alarm(turn, text)
        if self.stepped_back or reading.answer is Answer.NO:
            pauses.carry_on(turn, self)
        else:
            tell(turn, self, turn.text("incident.still_open"))

    def _hear_while_unread(self, turn: Turn, text: str) -> None:
        """Nothing was asked but whether to fetch a person. Anything else adds to the problem."""
        words = turn.bot.texts.words
        reading = read_reply(NO_MOVE, text, words)
        if reading.intent in (Intent.PERSON, Intent.STOP):
            self.follow(turn, NO_MOVE, reading, text)
        elif words.answer(plain(text)) is Answer.YES:
            endings.hand_over(turn, self, "asked")
        else:
            if _says_more(turn, text):
                self.describe(text)
            self.advance(turn)

    def too_early(self, turn: Turn, text: str) -> None:
        super().too_early(turn, text)
        self._listen_for_alarm(turn, text)

    def _listen_for_alarm(self, turn: Turn, text: str) -> None:
        if _says_more(turn, text):
            turn.start(ListenForAlarm(session=self.id, desk=self.desk, text=text))

    def follow(self, turn: Turn, move: Move, reading: Reading, text: str) -> None:
        if reading.intent is Intent.PERSON:
            endings.hand_over(turn, self, "asked")
        elif self._may_describe(turn, move, reading, text):
            whole = f"{self.problem}\n{text}" if self._is_vague(turn) else text
            turn.start(
                ReadAside(
                    session=self.id,
                    serial=self.serial,
                    desk=self.desk,
                    text=whole,
                    aside=text,
                    reading=reading,
                )
            )
        else:
            if reading.answer:
                self._listen_for_alarm(turn, text)
            self._act_on(turn, move, reading, text)

    def _may_describe(self, turn: Turn, move: Move, reading: Reading, text: str) -> bool:
        """A description that was asked for can pass for an answer, or for a request for help."""
        invited = self.is_blank or (self.is_adrift(turn) and self.offer)
        if invited and reading.intent is Intent.ANSWER:
            return read_reply(move, text, turn.bot.texts.words) == UNCLEAR
        return reading.intent in (Intent.UNCLEAR, Intent.HELP) and _says_more(turn, text)

    def _act_on(self, turn: Turn, move: Move, reading: Reading, text: str) -> None:
        acknowledged = move.kind == "guess" and plain(text) in turn.bot.texts.words.fillers  # "ok"
        if reading.intent is Intent.HELP:
            self.explain(turn, move)
        elif reading.intent is Intent.UNCLEAR and (acknowledged or _says_more(turn, text)):
            to_try = advice.is_fix(self.planner(turn).knowledge, move)
            self.repeat(turn, "support.noted_guess" if to_try else "support.noted_question")
        else:
            super().follow(turn, move, reading, text)

    def take_in(self, turn: Turn, text: str, reading: Reading, start: Start) -> None:
        """A message in the middle of the case has been read as a description."""
        opening = start.opening
        describes = self._is_vague(turn) and (self.is_blank or reading.intent is not Intent.HELP)
        if describes and ((opening.topics and opening.covered) or start.unread):
            answers_too = reading.intent is Intent.ANSWER and not self.is_blank
            self.describe_by_note(text)
            if start.unread or not answers_too:
                self.set_out(turn, start)
                return
            self.start = start
        elif self.is_blank and reading == UNCLEAR and len(text.split()) >= DESCRIBING_WORDS:
            self.describe_by_note(text)
            if not opening.covered:
                self.start.opening, self.offer_due = Opening(covered=False), "support.not_covered"
        if self.move:
            self._act_on(turn, self.move, reading, text)

    def answer(self, turn: Turn, move: Move, answer: Answer) -> None:
        if move == self.move:
            self.mark(turn, f"answers.{answer}")
        super().answer(turn, move, answer)

    def press(self, turn: Turn, press: Press) -> None:
        if press.action == "incident_over":
            pauses.end_if_over(turn, self)
            return
        if not self.may_answer(turn):
            return
        self._attend(turn)
        if press.action == "person":
            self.mark(turn, "support.person")
            endings.hand_over(turn, self, "asked")
        elif press.action == "carry_on" and self.is_paused:
            pauses.carry_on(turn, self)
        else:
            super().press(turn, press)

    def undo(self, turn: Turn) -> None:
        if self.start.unread and not self.is_paused:
            turn.whisper("common.nothing_to_undo")
        elif not self.is_paused:
            super().undo(turn)
        elif self.may_answer(turn):
            pauses.carry_on(turn, self)

    def stop(self, turn: Turn) -> None:
        if self.may_answer(turn):
            self.mark(turn, "inquiry.stop")
            endings.give_up(turn, self)
            tell(turn, self, turn.text("support.stopped"))

    def wake(self, turn: Turn) -> None:
        if not self.is_paused:
            self.mark(turn, "support.expired")
        endings.give_up(turn, self)


def _says_more(turn: Turn, text: str) -> bool:
    """Whether it is more than a bare answer or wish."""
    words = turn.bot.texts.words
    said = plain(text)
    bare = words.fillers.remove(said)
    wishes = (words.undo, words.stop, words.help, words.person)
    return bool(bare) and not (words.answer(said) or any(bare in each for each in wishes))


class ReadAside(ReadProblem):
    kind: ClassVar[str] = "read_aside"

    aside: str
    reading: Reading

    def finished(self, turn: Turn, result: Start) -> None:
        if result.opening.urgent:
            sound_alarm(turn, self.session, self.aside, result)
        elif isinstance(case := self.case(turn), Case):
            case.take_in(turn, self.aside, self.reading, result)
