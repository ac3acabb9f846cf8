"""What the administrator is told: health, metrics and a line for each request. None of it names anybody."""

import logging
import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe
from drf_spectacular.utils import extend_schema
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)
from prometheus_client.metrics_core import GaugeMetricFamily
from prometheus_client.registry import Collector
from rest_framework.decorators import api_view
from rest_framework.request import Request

from accounts.models import User
from accounts.users import signed_in
from campaigns.archive.models import UNFINISHED, Transfer
from campaigns.chronicle.models import Job, JobStatus
from campaigns.core.models import Campaign
from common import redis
from common.refusals import NotYours
from fablekeep.logs import route_of

logger = logging.getLogger("fablekeep.requests")
SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
AREAS = ("api", "graphql", "admin")
METHODS = ("GET", "HEAD", "POST", "PATCH", "DELETE")

REQUESTS = Counter("fablekeep_requests", "Requests answered.", ["area", "method", "status"])
SECONDS = Histogram("fablekeep_request_seconds", "Time taken to answer.", ["area", "method"])
STREAMS = Gauge("fablekeep_streams", "Open streams and sockets.", multiprocess_mode="livesum")


def observe(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        started = time.perf_counter()
        response = respond(request)
        seconds, status = time.perf_counter() - started, response.status_code
        area = next((area for area in AREAS if request.path.startswith(f"/{area}/")), "other")
        method = request.method if request.method in METHODS else "other"
        REQUESTS.labels(area, method, status).inc()
        SECONDS.labels(area, method).observe(seconds)
        fields = {"method": method, "route": route_of(request), "status": status, "ms": round(seconds * 1000)}
        logger.info("request", extra={"fields": fields})
        return response

    return middleware


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    """Without the database it is a 503, as any request is. Without Redis, play goes on."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    if settings.REDIS_URL and not redis.answers():
        return JsonResponse({"status": "ok", "redis": "away"})
    return JsonResponse({"status": "ok"})


class Site(Collector):
    """What is the same whichever process is asked."""

    def collect(self) -> Iterator[GaugeMetricFamily]:
        for name, about, rows in (
            ("campaigns", "Campaigns that are not deleted.", Campaign.objects.all()),
            ("accounts", "Accounts and guests.", User.objects.filter(is_active=True)),
            ("transfers", "Unfinished exports and imports.", Transfer.objects.filter(status__in=UNFINISHED)),
        ):
            yield GaugeMetricFamily(f"fablekeep_{name}", about, rows.count())
        jobs = GaugeMetricFamily("fablekeep_jobs", "Jobs that are not done.", labels=["status"])
        counts = dict(Job.objects.exclude(status=JobStatus.DONE).values_list("status").annotate(Count("id")))
        for status in (JobStatus.PENDING, JobStatus.FAILED):
            jobs.add_metric([status.value], counts.get(status, 0))
        yield jobs
        if settings.REDIS_URL:
            yield GaugeMetricFamily("fablekeep_redis_up", "Whether Redis answers.", redis.answers())


@extend_schema(exclude=True)
@api_view()
def metrics(request: Request) -> HttpResponse:
    if not signed_in(request).is_superuser:
        raise NotYours("Only the site's administrator can see its metrics.")
    registry = CollectorRegistry()
    registry.register(Site())
    if folder := os.environ.get(SHARED_FOLDER):
        _forget_dead_processes(Path(folder))
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(REGISTRY)
    return HttpResponse(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)


def _forget_dead_processes(folder: Path) -> None:
    # On Windows, this way of asking after a process would end it.
    for file in folder.glob("gauge_live*.db") if os.name == "posix" else ():
        try:
            os.kill(pid := int(file.stem.rpartition("_")[2]), 0)
        except OSError:
            multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]
