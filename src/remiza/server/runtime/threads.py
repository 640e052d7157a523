"""Where a table with its own cards does its work, since a pack can make a move cost any amount.

Python hands its lock from thread to thread, so the event loop goes on serving the other tables.
"""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

THREADS = 4  # a table uses one at a time, and each busy one slows the loop a little
HANDOVER_SECONDS = 0.001  # the loop waits this long for the lock after every read and write

_threads = ThreadPoolExecutor(THREADS, "packs", sys.setswitchinterval, (HANDOVER_SECONDS,))


def in_thread(work: Callable[..., T], *arguments: object) -> asyncio.Future[T]:
    """First come, first served. The work must end by itself, as a thread cannot be stopped."""
    return asyncio.get_running_loop().run_in_executor(_threads, work, *arguments)
