"""Scores, streaks and each chat's leaderboard. A player scores a point for each turn it took."""

from typing import ClassVar

from askwise.dialogue.core.events import DAY, Place, User
from askwise.dialogue.core.jobs import Job, Services
from askwise.dialogue.core.records import Record
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.game.themes import Theme

STUMPED_POINTS = 30
LEADERS = 10
KEEP_SECONDS = 365 * DAY


class Score(Record):
    """A player's totals and streaks in a chat, keyed by `Place.channel` and the user's id."""

    kind: ClassVar[str] = "score"

    name: str = ""
    points: int = 0
    games: int = 0
    stumps: int = 0
    stump_streak: int = 0
    day: int = 0  # of the last game, counted from the epoch
    day_streak: int = 0


class Invitation(Record):
    """Lets whoever can see a team game's message play solo for its group's leaderboard.

    It is kept in the group's scope, so it goes when the bot is removed from there.
    """

    kind: ClassVar[str] = "invitation"

    id: str
    place: Place
    theme: Theme


def award(turn: Turn, place: Place, user: User, points: int, *, stumped: bool) -> Score:
    records, key = turn.records.of(place.scope), f"{place.channel} {user.id}"
    score, today = records.get(Score, key) or Score(), int(turn.now // DAY)
    score.name = user.name or score.name or user.id
    score.points += points
    score.games += 1
    score.stumps += stumped
    score.stump_streak = score.stump_streak + 1 if stumped else 0
    if today != score.day:
        score.day_streak = score.day_streak + 1 if today == score.day + 1 else 1
        score.day = today
    records.put(score, key, owner=place.person(user), until=turn.now + KEEP_SECONDS)
    return score


def standing(turn: Turn, score: Score, points: int) -> str:
    parts = [turn.text("scores.gained", points=points, total=score.points)]
    if score.stump_streak > 1:
        parts.append(turn.text("scores.stump_streak", games=score.stump_streak))
    if score.day_streak > 1:
        parts.append(turn.text("scores.day_streak", days=score.day_streak))
    return " · ".join(parts)


class Leaderboard(Job):
    kind: ClassVar[str] = "leaderboard"
    awaited: ClassVar[bool] = True

    async def run(self, services: Services) -> list[Score]:
        place = services.origin.place
        scores = await services.archive.records(Score, place.scope)
        here = [score for key, score in scores.items() if key.startswith(f"{place.channel} ")]
        return sorted(here, key=lambda score: -score.points)[:LEADERS]

    def finished(self, turn: Turn, result: list[Score]) -> None:
        lines = [
            turn.text("scores.line", rank=rank, **dict(score))
            for rank, score in enumerate(result, 1)
        ]
        turn.say(
            "\n".join(lines) or turn.text("scores.none"),
            title=turn.text("scores.title"),
            footer=turn.text("scores.rules", stumped=STUMPED_POINTS),
            tag="scores",
        )
