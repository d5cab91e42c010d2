"""Reports how a desk's cases went, for /support report and `askwise report`."""

from collections import Counter
from collections.abc import Callable, Iterable
from statistics import fmean
from typing import ClassVar, Self, get_args

from pydantic import BaseModel

from askwise.dialogue.core.events import DAY
from askwise.dialogue.core.jobs import Job, Services
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.support.desk.desks import Desk, staffed_desk
from askwise.dialogue.support.desk.outcomes import KEPT_DAYS, Ending, Outcome
from askwise.dialogue.support.summary import with_mark
from askwise.dialogue.support.wording import paragraphs, section

USUAL_DAYS = 30
MOST_IN_CHAT = 10  # lines of each list


class Fix(BaseModel):
    name: str
    failed: int
    worked: int
    by_model: bool = False


class Report(BaseModel):
    days: int
    cases: int
    endings: dict[Ending, int]
    turns: dict[Ending, float]  # the mean, where there were any
    resolved_by_agents: int
    frustrated: int
    failing_fixes: list[Fix]
    uncovered: dict[str, int]
    missing_causes: dict[str, int]  # that agents found and no pack has

    @classmethod
    def of(cls, outcomes: Iterable[Outcome], days: int, now: float) -> Self:
        cases = sorted((x for x in outcomes if x.at >= now - days * DAY), key=lambda x: -x.at)
        turns = {e: [x.turns for x in cases if x.ending == e] for e in get_args(Ending)}
        failed = Counter(name for each in cases for name in each.failed)
        worked = Counter(each.worked for each in cases)
        # The newest case says whether a fix has been reviewed by now.
        drafts = {n: n in x.by_model for x in reversed(cases) for n in (*x.failed, x.worked)}
        return cls(
            days=days,
            cases=len(cases),
            endings={ending: len(taken) for ending, taken in turns.items()},
            turns={ending: round(fmean(taken), 1) for ending, taken in turns.items() if taken},
            resolved_by_agents=sum(each.resolved for each in cases),
            frustrated=sum(each.frustrated for each in cases),
            failing_fixes=[
                Fix(name=n, failed=f, worked=worked[n], by_model=drafts[n])
                for n, f in failed.most_common()
            ],
            uncovered=_tally(each.uncovered for each in cases),
            missing_causes=_tally(x.cause.name for x in cases if x.cause and not x.cause.id),
        )

    def worded(self, text: Callable[..., str], most: int) -> str:
        """Return the report as text. `text` fills a text by its key; `most` caps each list."""

        def listed(key: str, lines: list[str]) -> str:
            more = [text("report.more", count=len(lines) - most)] if len(lines) > most else []
            return section(text(key), lines[:most] + more)

        def counted(tally: dict[str, int]) -> list[str]:
            return [text("report.times", text=t, count=n) if n > 1 else t for t, n in tally.items()]

        def tried(fix: Fix) -> str:
            name = with_mark(text, fix.name, fix.by_model)
            return text("report.fix", name=name, failed=fix.failed, worked=fix.worked)

        if not self.cases:
            return text("report.none", days=self.days)
        endings = [
            text(
                "report.ending" if count else "report.no_ending",
                ending=text(f"report.{ending}"),
                count=count,
                share=count / self.cases,
                turns=self.turns.get(ending),
            )
            for ending, count in self.endings.items()
            if count or ending in ("solved", "handed_over", "abandoned")
        ]
        return paragraphs(
            section(text("report.cases", count=self.cases, days=self.days), endings),
            text("report.people", resolved=self.resolved_by_agents, frustrated=self.frustrated),
            listed("report.fixes", [tried(fix) for fix in self.failing_fixes]),
            listed("report.uncovered", counted(self.uncovered)),
            listed("report.missing_causes", counted(self.missing_causes)),
        )


def _tally(texts: Iterable[str]) -> dict[str, int]:
    return dict(Counter(filter(None, texts)).most_common())


def report(turn: Turn, days: str | None) -> None:
    if desk := staffed_desk(turn):
        turn.start(MakeReport(desk=desk, days=min(max(int(days or USUAL_DAYS), 1), KEPT_DAYS)))


class MakeReport(Job):
    kind: ClassVar[str] = "support_report"
    awaited: ClassVar[bool] = True

    desk: Desk
    days: int

    async def run(self, services: Services) -> str:
        outcomes = await self.desk.read(services, Outcome)
        made = Report.of(outcomes, self.days, services.origin.at)
        return made.worded(services.text, MOST_IN_CHAT)

    def finished(self, turn: Turn, result: str) -> None:
        turn.say(result, title=turn.text("report.title"))
