"""The few threads on which a web process runs Django. Each keeps one database connection."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import close_old_connections

ResultT = TypeVar("ResultT")
THREADS = ThreadPoolExecutor(4, "django")


async def in_thread(work: Callable[[], ResultT]) -> ResultT:
    def as_a_request_would() -> ResultT:
        close_old_connections()
        try:
            return work()
        finally:
            close_old_connections()

    return await asyncio.get_running_loop().run_in_executor(THREADS, as_a_request_would)
