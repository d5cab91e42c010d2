"""The step: it gives an event to the session that it is for, or else to a feature."""

import re

from askwise.dialogue.core.events import (
    MAX_TEXT,
    Bounced,
    Command,
    Deleted,
    Delivered,
    Edited,
    Finished,
    Forgotten,
    Pressed,
    Said,
    Throttled,
    Woken,
)
from askwise.dialogue.core.jobs import resume
from askwise.dialogue.core.machine import pass_message, send
from askwise.dialogue.core.replies import Press, Reply
from askwise.dialogue.core.stored import Session
from askwise.dialogue.core.turn import Turn

_REPLIES = ("support", "stop", "undo")
_COMMAND = re.compile(r"\s*/([a-z]+)(?:\s+(.*)|)", re.IGNORECASE | re.DOTALL)


def step(turn: Turn) -> None:
    """Play one event, leaving the new state, replies and jobs in `turn`."""
    match turn.event.body:
        case Said(text=text) | Command(text=text) if len(text) > MAX_TEXT:
            if turn.event.addressed:
                turn.note("common.too_long", limit=MAX_TEXT)
        case Said(text=text, addressed=True, forwarded=False) if command := _command_in(turn, text):
            turn.event = turn.event.model_copy(update={"body": command})
            _command(turn, command)
        case Said() as said:
            _said(turn, said)
        case Command(name="sentiment", text="", quoted="", audio=True):
            turn.note("common.cannot_listen")
        case Command() as command:
            _command(turn, command)
        case Pressed() as pressed:
            _press(turn, pressed)
        case Edited() | Deleted():
            _observe(turn)
        case _:
            _internal(turn)


def _internal(turn: Turn) -> None:
    """Play an event that comes from the runtime, not from a person."""
    match body := turn.event.body:
        case Finished():
            resume(turn, body)
        case Delivered() | Bounced():
            send(turn, turn.session(body.tag, Session), body)
        case Woken():
            for session in [each for each in turn.sessions if each.due and each.due <= turn.now]:
                session.due = None
                send(turn, session, body)
        case Throttled():
            turn.note("common.too_fast")
        case Forgotten():
            for session in [each for each in turn.sessions if turn.person in each.people]:
                send(turn, session, body)


def _command_in(turn: Turn, text: str) -> Command | None:
    """Find a command in plain text. Terminals, and some platforms' threads, have no other."""
    match = _COMMAND.fullmatch(text)
    if match is None:
        return None
    name, rest = match[1].lower(), (match[2] or "").strip()
    if name == "askwise":
        return _command_in(turn, f"/{rest or 'help'}")
    # An unknown word with more after it is likelier a path, as in "/tmp is full".
    return Command(name=name, text=rest) if name in turn.bot.spelling or not rest else None


def _command(turn: Turn, command: Command) -> None:
    # A reply to our message in another chat, such as a team's card, came to that message's
    # conversation. Most commands are not about the message, and belong where they were typed.
    if not turn.conversation.startswith(f"{turn.place.channel}:") and command.name not in _REPLIES:
        turn.forward(turn.place, tag="")
        return
    for feature in turn.bot.features:
        if handle := feature.commands.get(command.name):
            if turn.has(feature.name):
                handle(turn, command)
                # Whoever types a command waits for an answer, even if it is only a whisper.
                turn.replies[:] = [_quoting(reply) for reply in turn.replies]
            else:
                turn.note("common.turned_off" if turn.offers(feature.name) else "common.not_here")
            return
    turn.note("common.not_here" if command.name in turn.bot.spelling else "common.unknown_command")


def _quoting(reply: Reply) -> Reply:
    return reply.model_copy(update={"quote": True}) if reply.private else reply


def _press(turn: Turn, pressed: Pressed) -> None:
    press = Press.unpack(pressed.data)
    linkable = {action for feature in turn.bot.features for action in feature.linkable}
    if press and pressed.by_link and (press.session or press.action not in linkable):
        press = None
    if press is not None and press.session:
        if session := turn.session(press.session, Session):
            send(turn, session, press)
            return
    elif press is not None:
        for feature in turn.bot.features:
            if press.action in feature.buttons and turn.has(feature.name):
                feature.buttons[press.action](turn, press)
                return
    turn.note("common.old_button")


def _said(turn: Turn, said: Said) -> None:
    if said.audio and _is_ours_to_answer(turn):
        turn.note("common.cannot_listen")
        if not said.text:
            return
    # A form is nobody's mood, and only a help channel has asked for forms to be answered.
    if not said.by_form:
        _observe(turn)
    if not said.by_form or turn.chat.help_channel:
        _hear(turn)


def _is_ours_to_answer(turn: Turn) -> bool:
    """Whether it is for us: not for other people, nor for a host's own handlers."""
    event, session = turn.event, turn.listener()
    if event.addressed:
        return bool(session or event.tag) or turn.has("chat")
    return bool(session and (event.tag or event.in_thread) and session.attends_to(event))


def _hear(turn: Turn) -> None:
    event, session = turn.event, turn.listener()
    if event.in_thread and session is None and turn.sessions:
        session = turn.sessions[-1]
    if session is not None and (event.addressed or event.tag or event.in_thread):
        pass_message(turn, session, turn.message)
        return
    for feature in turn.bot.features:
        if feature.hear and turn.has(feature.name) and feature.hear(turn, turn.message):
            return


def _observe(turn: Turn) -> None:
    for feature in turn.bot.features:
        if feature.observe and not turn.place.private and turn.has(feature.name):
            feature.observe(turn)
