"""/play, and the buttons that start a game or approve what it was taught."""

from askwise.dialogue.asking.inputs import Replan
from askwise.dialogue.asking.planning import models_help
from askwise.dialogue.core.admins import is_admin
from askwise.dialogue.core.events import DAY, Command, Pressed
from askwise.dialogue.core.machine import Replaced, Resume, send
from askwise.dialogue.core.replies import Press, in_rows
from askwise.dialogue.core.turn import Feature, Turn
from askwise.dialogue.game import machine, views
from askwise.dialogue.game.lessons import LONGEST_NAME, Lessons
from askwise.dialogue.game.scores import Invitation, Leaderboard
from askwise.dialogue.game.state import Game, Phase
from askwise.dialogue.game.themes import OwnTheme, Theme, theme_named, themes
from askwise.engines.reading.message import Message

MOST_THEME_BUTTONS = 24

# A crowd that asks for the team game at once must not use up the group's 20 messages a minute.
REPOST_SECONDS = 20


def _play(turn: Turn, command: Command) -> None:
    name = " ".join(command.text.split())
    first, _, rest = name.partition(" ")
    solo = first.casefold() == turn.text("game.solo_word").casefold()
    name = rest if solo else name
    if theme := theme_named(turn, name):
        _begin(turn, theme, solo=solo)
    elif name.casefold() == turn.text("game.scores_word").casefold():
        turn.start(Leaderboard())
    elif name.casefold() == turn.text("game.themes_word").casefold():
        _offer_themes(turn)
    elif models_help(turn) and len(name) <= LONGEST_NAME and any(map(str.isalnum, name)):
        _begin(turn, Theme.invented(name), solo=solo)
    else:
        _offer_themes(turn, unknown=True)


def _hear(turn: Turn, message: Message) -> bool:
    """Take a wish to play. A reply to one of the bot's messages is left to its sender."""
    if is_wish := message.wants_game and turn.event.addressed and not turn.event.tag:
        _begin(turn, themes(turn)[0])
    return is_wish


def _begin(
    turn: Turn, theme: Theme, *, solo: bool = False, group: Invitation | None = None
) -> None:
    owner = turn.user if turn.place.private or (solo and not turn.user.anonymous) else None
    person = turn.person if owner else ""
    for game in [s for s in turn.sessions if isinstance(s, Game) and s.person == person]:
        if game.owner is None and game.phase not in (Phase.LOST, Phase.STALLED):
            _bring_back(turn, game)
            return
        # An old button is easily pressed by mistake, where a typed command is meant.
        if game.inquiry.steps and game.inquiry.move and isinstance(turn.event.body, Pressed):
            send(turn, game, Resume())
            return
        send(turn, game, Replaced())
    game = Game(
        id=turn.new_id(),
        phase=Phase.NEW,
        place=turn.place,
        owner=owner,
        theme=theme,
        players=[] if turn.user.anonymous else [turn.user],
        invited_by=group,
    )
    game.has_lessons = bool(game.lessons(turn))
    if owner is None:
        invitation = Invitation(id=game.id, place=turn.place, theme=theme)
        turn.records.put(invitation, game.id, until=turn.now + 7 * DAY)
    send(turn, turn.begin(game), Replan())


def _bring_back(turn: Turn, game: Game) -> None:
    if game.inquiry.move and turn.now - game.posted_at > REPOST_SECONDS:
        views.retire(turn, game)
        views.move(turn, game, game.inquiry.move)
    else:
        turn.whisper("game.already_on")


def _offer_themes(turn: Turn, *, unknown: bool = False) -> None:
    offered = themes(turn)[:MOST_THEME_BUTTONS]
    footer = "game.theme_names_or_own" if models_help(turn) else "game.theme_names"
    turn.say(
        turn.text("game.no_such_theme" if unknown else "game.choose"),
        footer=turn.text(footer, names=[theme.topic or theme.pack for theme in offered]),
        buttons=in_rows([Press("play", t.code).button(t.title) for t in offered], 2),
        quote=True,
    )


def _press_play(turn: Turn, press: Press) -> None:
    every = themes(turn)
    if models_help(turn) and (own := turn.records.get(OwnTheme, press.value)):
        every.append(own.theme)
    _begin(turn, next((theme for theme in every if theme.code == press.value), every[0]))


def _press_solo(turn: Turn, press: Press) -> None:
    game, _, space = press.value.partition(" ")
    group = turn.place.model_copy(update={"space": space})
    invitation = turn.records.of(group.scope).get(Invitation, game)
    if invitation and turn.place.private:
        _begin(turn, invitation.theme, group=invitation)
    else:
        turn.note("common.old_button")


def _judge_lesson(turn: Turn, press: Press) -> None:
    if not is_admin(turn):
        return
    lessons = turn.records.get(Lessons, turn.place.channel) or Lessons()
    lesson = lessons.take_waiting(press.value)
    if lesson is None:
        turn.whisper("common.old_button")
        return
    lesson.approved = press.action == "approve"
    if lesson.approved:
        lessons.add(lesson)
    turn.records.put(lessons, turn.place.channel)
    turn.say(turn.text("game.approved" if lesson.approved else "game.rejected", name=lesson.name))


GAME = Feature(
    "game",
    commands={"play": _play},
    buttons={
        "play": _press_play,
        "solo": _press_solo,
        "themes": lambda turn, _: _offer_themes(turn),
        "scores": lambda turn, _: turn.start(Leaderboard()),
        "approve": _judge_lesson,
        "reject": _judge_lesson,
    },
    linkable=frozenset({"solo"}),
    hear=_hear,
    machines=(machine.GAME,),
    rank=10,
)
