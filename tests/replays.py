"""Setting a table up through the API takes longer than most tests, so its SQL is kept and run again."""

import time
from copy import deepcopy
from functools import wraps

from django.core.management.color import no_style
from django.db import connection

from accounts.models import User
from campaigns.core.drafts import unguarded

# Well short of the life of anything that a set-up makes, such as a device link.
SECONDS_KEPT = 240


def replayed(set_up):
    """Only into an empty database, so a test's second table is a new one."""
    recordings = {}

    @wraps(set_up)
    def run(*args, **options):
        if not connection.in_atomic_block or User.objects.exists():
            return set_up(*args, **options)
        _number_users_from_one()
        key = repr((args, options))
        if key in recordings and time.monotonic() - recordings[key][0] < SECONDS_KEPT:
            _, statements, made = recordings[key]
            with unguarded(), connection.cursor() as cursor:
                for sql, params, many in statements:
                    (cursor.executemany if many else cursor.execute)(sql, params)
            return deepcopy(made)
        statements = []

        def record(execute, sql, params, many, context):
            result = execute(sql, params, many, context)
            if not sql.lstrip().startswith("SELECT"):
                statements.append((sql, params, many))
            return result

        with connection.execute_wrapper(record):
            made = set_up(*args, **options)
        recordings[key] = time.monotonic(), statements, deepcopy(made)
        return made

    return run


def _number_users_from_one():
    """Recorded rows point at users by number, and a rollback does not take numbers back."""
    users = [{"table": User._meta.db_table, "column": "id"}]
    with connection.cursor() as cursor:
        for sql in connection.ops.sequence_reset_by_name_sql(no_style(), users):
            cursor.execute(sql)
