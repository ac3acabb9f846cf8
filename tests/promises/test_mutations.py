"""Each action is also a GraphQL mutation, which does just the same."""

from django.db import transaction
from graphql import get_nullable_type, is_enum_type, is_input_object_type, is_list_type
from strawberry.utils.str_converters import to_camel_case

from tests.ledger import everything
from tests.promises.selections import SCHEMA, selection


def as_variable(value, kind):
    kind = get_nullable_type(kind)
    if is_list_type(kind):
        return [as_variable(each, kind.of_type) for each in value]
    if is_input_object_type(kind):
        return as_variables(value, kind.fields)
    if is_enum_type(kind):
        return kind.serialize(value)
    return value


def as_variables(body, fields):
    named = {to_camel_case(name): value for name, value in body.items()}
    return {name: as_variable(value, fields[name].type) for name, value in named.items()}


def mutate(call, device):
    name = to_camel_case(call.action.verb.replace("-", "_"))
    field = SCHEMA.mutation_type.fields[name]
    row = {"id": call.row} if call.row else {}
    variables = as_variables(
        call.body | row | {"campaign": call.table.id, "idempotency_key": "once"}, field.args
    )
    declared = ", ".join(f"${each}: {field.args[each].type}" for each in variables)
    passed = ", ".join(f"{each}: ${each}" for each in variables)
    query = f"mutation({declared}) {{ reply: {name}({passed}) {selection(field.type, depth=2)} }}"
    return device.graphql(query, **variables)


def outcome(device):
    entry = device.get(f"chronicle/{device.latest_entry()['id']}/")
    return (
        entry["verb"],
        entry["text"],
        [(change["kind"], set(change["after"])) for change in entry["changes"]],
    )


def test_a_mutation_does_what_its_rest_route_does(call):
    with transaction.atomic():
        call.make()
        by_rest = outcome(call.device)
        transaction.set_rollback(True)

    assert mutate(call, call.table.outsider)["errors"][0]["extensions"]["code"] == "not_found"
    first = mutate(call, call.device)
    assert "errors" not in first
    assert outcome(call.device) == by_rest
    done = everything()
    assert mutate(call, call.device) == first
    assert everything() == done
