"""The one thread in which labels are computed.

A bot shares its cores and the interpreter's lock with everything else that it serves. Labels that
arrive together therefore take turns here, and leave the other cores to the conversations.
"""

import asyncio
import contextvars
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")

_thread = ThreadPoolExecutor(1, thread_name_prefix="askwise-labels")


async def in_worker(compute: Callable[[], Result]) -> Result:
    """As `asyncio.to_thread`, but one call at a time."""
    context = contextvars.copy_context()
    return await asyncio.get_running_loop().run_in_executor(_thread, context.run, compute)
