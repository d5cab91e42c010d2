"""The one thread in which labels are computed.

A bot shares its cores and the interpreter's lock with everything else that it serves. Labels that
arrive together therefore take turns here, and leave the other cores to the conversations.
"""

import asyncio
import contextvars
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

Result = TypeVar("Result")


@cache
def _thread(process: int) -> ThreadPoolExecutor:
    """A forked process needs its own: it inherits its parent's pool, but not the pool's thread."""
    return ThreadPoolExecutor(1, thread_name_prefix="askwise-labels")


async def in_worker(compute: Callable[[], Result]) -> Result:
    """As `asyncio.to_thread`, but one call at a time."""
    context, thread = contextvars.copy_context(), _thread(os.getpid())
    return await asyncio.get_running_loop().run_in_executor(thread, context.run, compute)
