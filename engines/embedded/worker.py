"""Computes all labels in one thread.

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
    """Return this process's pool. A fork inherits its parent's, but not that pool's thread."""
    return ThreadPoolExecutor(1, thread_name_prefix="askwise-labels")


async def in_worker(compute: Callable[[], Result]) -> Result:
    """Run as `asyncio.to_thread` does, but one call at a time."""
    context, thread = contextvars.copy_context(), _thread(os.getpid())
    return await asyncio.get_running_loop().run_in_executor(thread, context.run, compute)
