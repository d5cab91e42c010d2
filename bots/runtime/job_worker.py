"""Runs jobs, and puts their results in the inbox."""

from collections.abc import Callable

from askwise.bots.runtime.loops import Pool, backoff
from askwise.bots.runtime.routing import Assignment, Routing
from askwise.dialogue.core.events import Event, Finished, Origin
from askwise.dialogue.core.jobs import Job, Services
from askwise.engines.errors import AskwiseError
from askwise.engines.logs import log
from askwise.engines.models.budget import BudgetSpentError
from askwise.storage.errors import StorageError
from askwise.storage.queues import Claimed, Item, Queue
from askwise.storage.store import Store

AT_ONCE = 64


class JobLoop(Pool[tuple[int, Item | None]]):
    """There are two, so that background work never holds up a job that somebody is waiting for."""

    def __init__(
        self,
        store: Store,
        queue: Queue,
        routing: Routing,
        services: Callable[[Claimed, Origin], Services],
        finished: Callable[[str], None],
    ) -> None:
        super().__init__(queue, routing.served, self._work_on, store.finish_jobs, AT_ONCE)
        self._routing = routing
        self._services = services
        self._finished = finished

    async def _work_on(self, row: Claimed) -> None:
        assignment = Assignment.model_validate_json(row.payload)
        job = Job.load(assignment.job)
        try:
            result = await job.run(self._services(row, assignment.origin))
            report = job.report(result) if job.reports else None
        except StorageError:
            raise
        except Exception as error:
            _log_failure(row, job, error)
            if row.attempts + 1 < job.attempts:
                await self._queue.postpone(row.seq, backoff(row.attempts + 1, 3600))
                self._finished("jobs_failed")
                return
            spent = isinstance(error, BudgetSpentError)
            report = Finished(job=assignment.job, failed=True, over_budget=spent)
        item = None
        if report:
            event = Event.after(assignment.origin, report)
            item = self._routing.for_inbox(event, row.conversation)
        await self._record((row.seq, item))
        self._finished("jobs_failed" if report and report.failed else "jobs_done")


def _log_failure(row: Claimed, job: Job, error: Exception) -> None:
    if isinstance(error, AskwiseError):
        log.warning("job_failed", job=job.kind, conversation=row.conversation, cause=str(error))
    else:
        log.exception("job_failed", job=job.kind, conversation=row.conversation)
