"""schemathesis, seeded, at every route of the sample campaigns. FUZZ_EXAMPLES and FUZZ_SEED look further."""

import os
import random
import re

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.live.phone import OPEN_SIGNUP, sign_up
from tests.live.server import Server
from tests.live.services import new_database
from tests.released.freezing import SCHEMAS

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 3))
SEED = int(os.environ.get("FUZZ_SEED", 1))
CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
# These never end, or would end the run's own seat.
LEFT_OUT = re.compile(
    "stream|sign_out|delete_(campaign|account|seat)|free_seat|hand_over|stop_narrating|join$"
)
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
KINDS = {"target": "npcs", "victim": "npcs", "adversary": "adversaries", "story": "stories"}

pytestmark = pytest.mark.scaled


@pytest.fixture(scope="module")
def host():
    env = {**OPEN_SIGNUP, "DATABASE_URL": new_database(os.environ["TEST_DATABASE_URL"])}
    server = Server("--demo", env=env)
    server.data.mkdir()
    with server:
        host = sign_up(server)
        host.states = []
        for code in re.findall(r"As its narrator: +\S+/join/([^/\s]+)", server.output):
            host.campaign = host.post("/join/", code=code)["campaign"]
            host.states.append(host.get("state/"))
        host.token = host.post("/tokens/")["token"]
        yield host


def with_real_ids(value, name, state, dice):
    """A made-up id would only ever be a 404."""
    if isinstance(value, dict):
        return {key: with_real_ids(inner, key, state, dice) for key, inner in value.items()}
    if isinstance(value, list):
        return [with_real_ids(inner, name, state, dice) for inner in value]
    rows = state["rows"].get(KINDS.get(name, f"{name.removesuffix('s')}s")) or state["rows"].get(name)
    return dice.choice(rows)["id"] if rows and isinstance(value, str) and UUID.fullmatch(value) else value


def test_no_request_is_a_fault_and_every_reply_is_as_described(host):
    schema = schemathesis.openapi.from_path(SCHEMAS / "openapi.json")
    operations = [result.ok() for result in schema.get_all_operations()]
    operations = [each for each in operations if not LEFT_OUT.search(each.definition.raw["operationId"])]
    dice, failures, statuses = random.Random(SEED), [], []

    def try_out(case):
        state = dice.choice(host.states)
        if "campaign" in case.path_parameters:
            case.path_parameters["campaign"] = state["campaign"]["id"]
            if "id" in case.path_parameters:
                kind = case.path.split("/")[5]
                case.path_parameters["id"] = with_real_ids(case.path_parameters["id"], kind, state, dice)
        case.body = with_real_ids(case.body, "", state, dice)
        reply = case.call(str(host.http.base_url), headers={"Authorization": f"Bearer {host.token}"})
        statuses.append(reply.status_code)
        try:
            case.validate_response(reply, checks=CHECKS)
        except BaseExceptionGroup as failure:
            failures.append(f"{case.operation.label} {case.query} {case.body}: {failure.exceptions}"[:1500])

    bounded = settings(
        max_examples=EXAMPLES,
        phases=[Phase.generate],
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    for operation in sorted(operations, key=lambda each: each.method.upper() == "DELETE"):
        seed(SEED)(bounded(given(operation.as_strategy())(try_out)))()

    assert not failures, "\n\n".join(failures)
    assert sum(status < 300 for status in statuses) > len(operations) / 2
