"""The scaled set-up: web processes, a worker and beat, on PostgreSQL and Redis."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Self

from tests.live.processes import Program
from tests.live.server import COMMAND, Server, environment
from tests.live.services import Postgres, Redis


class Cluster(Server):
    """Its web processes share one port, and each connection goes to whichever is free."""

    def __init__(
        self, database_url: str, redis_url: str, *, env: Mapping[str, str] | None = None, workers: int = 2
    ) -> None:
        given = {"DATABASE_URL": database_url, "REDIS_URL": redis_url, **(env or {})}
        super().__init__("--workers", str(workers), env=given)
        self.worker, self.beat = (
            Program([*COMMAND, name, "--data", self.data], self.folder / name, ready, environment(**given))
            for name, ready in (("worker", "The worker is ready"), ("beat", "Beat is ready"))
        )

    def __enter__(self) -> Self:
        """All at once, as a compose file would start them, so they race to migrate and to make the key."""
        try:
            self.worker.launch()
            self.beat.launch()
            self.start()
            self.worker.wait_until_ready()
            self.beat.wait_until_ready()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.worker.kill()
        self.beat.kill()
        super().__exit__()


@contextmanager
def own_cluster(
    env: Mapping[str, str] | None = None, workers: int = 2
) -> Iterator[tuple[Cluster, Postgres, Redis]]:
    """With services that may be killed."""
    with (
        Postgres() as postgres,
        Redis() as redis,
        Cluster(postgres.url, redis.url, env=env, workers=workers) as cluster,
    ):
        yield cluster, postgres, redis
