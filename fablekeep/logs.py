"""Logs that can be shown to anybody.

A path may hold an invite's code, and an exception's message may quote a secret. So a request is named by its
route, and an exception by its class and where it was raised.
"""

import json
import logging
from datetime import UTC, datetime
from traceback import format_tb
from typing import Any

from django.http import HttpRequest

from common.outages import is_outage

OURS = ("accounts", "campaigns", "catalog", "common", "fablekeep", "rules")


def route_of(request: HttpRequest) -> str:
    if not (match := request.resolver_match):
        return ""
    return match.view_name if match.route.startswith("^") else f"/{match.route}"


class Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(_fields(record))


class Plain(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = _fields(record)
        line = "{time} {level} {logger}: {message}".format(**fields)
        return "\n".join(filter(None, (line, fields.get("traceback"), fields.get("error"))))


def _fields(record: logging.LogRecord) -> dict[str, Any]:
    error = record.exc_info[1] if record.exc_info else None
    return {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname,
        "logger": record.name,
        "message": _message(record, error),
        **getattr(record, "fields", {}),
        **(_described(error) if error else {}),
    }


def _message(record: logging.LogRecord, error: BaseException | None) -> str:
    if isinstance(request := getattr(record, "request", None), HttpRequest):
        return f"{request.method} {route_of(request)} {getattr(record, 'status_code', '')}"
    if error and record.name.partition(".")[0] not in OURS:
        return "Something failed."  # A library's own message would quote the exception.
    return record.getMessage()


def _described(error: BaseException) -> dict[str, str]:
    if is_outage(error):
        return {"error": f"{type(error).__name__}: {next(iter(str(error).splitlines()), '')}"}
    causes = [error]
    while (cause := causes[-1].__cause__ or causes[-1].__context__) and cause not in causes:
        causes.append(cause)
    traces = ("".join(format_tb(cause.__traceback__)).rstrip() for cause in reversed(causes))
    return {
        "error": ", after ".join(type(cause).__name__ for cause in causes),
        "traceback": "\n  Which led to:\n".join(traces),
    }
