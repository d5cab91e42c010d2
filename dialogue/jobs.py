"""Whatever takes time. A job commits with its turn, and its result comes back as an event."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, get_type_hints

from pydantic import ConfigDict, JsonValue, TypeAdapter

from askwise.dialogue.events import Finished
from askwise.dialogue.stored import Stored

if TYPE_CHECKING:
    from askwise.dialogue.services import Services
    from askwise.dialogue.turn import Turn


class Job(Stored):
    """A crash can run a job twice, but only one result is delivered. The conversation may have
    moved on by then, so a job names the session and turn that it was for.
    """

    awaited: ClassVar[bool] = False  # the user gets no answer until it ends
    attempts: ClassVar[int] = 1  # if `run` raises, it is tried again after 2, 4, 8... seconds

    async def run(self, services: Services) -> Any:
        """Do the work. The annotation of the result says how it is stored."""
        raise NotImplementedError

    def finished(self, turn: Turn, result: Any) -> None:
        """A turn of the conversation that started the job."""

    def failed(self, turn: Turn) -> None:
        """Called in place of `finished` once every attempt has raised."""
        if self.awaited:
            turn.note("common.failed")

    def over_budget(self, turn: Turn) -> None:
        """Called in place of `failed` if a model could not be paid: no retry would help today."""
        if self.awaited:
            turn.whisper("common.budget_spent")
        if type(self).failed is not Job.failed:
            self.failed(turn)

    @property
    def reports(self) -> bool:
        """Whether its result is worth a turn."""
        return type(self).finished is not Job.finished

    def report(self, result: object) -> Finished:
        stored: JsonValue = _results(type(self)).dump_python(result, mode="json")
        return Finished(job=self.dump(), result=stored)


@cache
def _results(job: type[Job]) -> TypeAdapter[Any]:
    # Only the result's annotation is resolved: the others may exist for the type checker alone.
    shape = get_type_hints(job.run, localns={"Services": object})["return"]
    config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
    return TypeAdapter(shape, config=config if shape is bytes else None)


def resume(turn: Turn, report: Finished) -> None:
    job = Job.load(report.job)
    if report.over_budget:
        job.over_budget(turn)
    elif report.failed:
        job.failed(turn)
    else:
        job.finished(turn, _results(type(job)).validate_python(report.result))
