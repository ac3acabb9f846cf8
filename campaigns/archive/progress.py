from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[int, int], None]
"""Is told how many steps are done, and how many there are."""
EVERY = 200


def unwatched(done: int, total: int) -> None:
    pass


@dataclass
class Meter:
    progress: Progress
    total: int
    done: int = 0

    def advance(self, steps: int) -> None:
        self.done += steps
        self.progress(self.done, self.total)

    def over(self, steps: Iterable[T]) -> Iterator[T]:
        count = 0
        for count, step in enumerate(steps, 1):
            yield step
            if count % EVERY == 0:
                self.advance(EVERY)
        self.advance(count % EVERY)
