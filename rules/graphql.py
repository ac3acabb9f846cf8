from collections.abc import Callable
from typing import Any, get_type_hints

import strawberry
from strawberry.tools import create_type

from common.graphql import plain, type_for, with_arguments
from common.shapes import parse
from rules import api
from rules.heroine.api import challenge


def _query(function: Callable[[Any], object]) -> Any:
    hints = get_type_hints(function)

    def resolve(info: strawberry.Info, **given: Any) -> object:
        return function(parse(hints["data"], plain(given)))

    resolve.__name__ = function.__name__
    resolver = with_arguments(resolve, hints["data"], type_for(hints["return"]))
    return strawberry.field(resolver, description=function.__doc__)


RulesQuery = create_type(
    "RulesQuery",
    [
        _query(api.resolve),
        _query(api.odds),
        _query(api.work_out_harm),
        _query(challenge),
        strawberry.field(api.world_questions, graphql_type=type_for(api.WorldQuestions)),
    ],
)
