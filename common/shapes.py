"""The pydantic bases of all that goes in and out, and the one function that checks input."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StrictBool,
    StringConstraints,
    ValidationError,
    create_model,
)
from pydantic_core import ErrorDetails

from common.refusals import Malformed

NAME_LENGTH = 120
LINE_LENGTH = 500
TEXT_LENGTH = 100_000
MOST_COUNTED = 99

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=NAME_LENGTH)]
OptionalName = Annotated[str, StringConstraints(strip_whitespace=True, max_length=NAME_LENGTH)]
Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LINE_LENGTH)]
Sentence = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LINE_LENGTH)]
Text = Annotated[str, StringConstraints(max_length=TEXT_LENGTH)]
Key = Annotated[str, StringConstraints(min_length=1, max_length=NAME_LENGTH)]
Flag = StrictBool
Count = Annotated[int, Field(strict=True, ge=0, le=MOST_COUNTED)]
Delta = Annotated[int, Field(strict=True, ge=-MOST_COUNTED, le=MOST_COUNTED)]
ThingT = TypeVar("ThingT")


def distinct(things: list[ThingT]) -> list[ThingT]:
    if len(set(things)) < len(things):
        raise ValueError("Give each one only once")
    return things


Keys = Annotated[list[Key], Field(max_length=100), AfterValidator(distinct)]

# PostgreSQL stores no NUL, and no database stores half of a surrogate pair.
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
MOST_DEPTH = 20


class Input(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    def given(self, *, but: tuple[str, ...] = ()) -> dict[str, Any]:
        """The fields that the caller sent, as against those left at their default."""
        sent = self.model_fields_set.difference(but)
        return {name: value for name, value in self if name in sent}


class Shape(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        from_attributes=True,
        use_attribute_docstrings=True,
        json_schema_serialization_defaults_required=True,
    )


ModelT = TypeVar("ModelT", bound=BaseModel)


def extend(base: type[ModelT], name: str, /, **fields: Any) -> type[ModelT]:
    """A subclass made at run time, and so with no source in which to look for docstrings."""
    options = {"use_attribute_docstrings": False}
    return create_model(name, __base__=base, __cls_kwargs__=options, **fields)


def untouched() -> Any:
    """The default of a field in a change: it may be left out, but it may not be null."""
    return Field(default_factory=lambda: None)


InputT = TypeVar("InputT", bound=Input)


def parse(shape: type[InputT], data: object) -> InputT:
    if not isinstance(data, Mapping):
        raise Malformed({"body": "Send a JSON object"})
    if errors := dict(unstorable(data, ())):
        raise Malformed(errors, headed=True)
    try:
        return shape.model_validate(dict(data.items()))
    except ValidationError as error:
        raise Malformed(problems(error), headed=True) from None


def conform(schema: type[ModelT], data: object, within: str = "") -> ModelT:
    """For a value that is put together from input which has been parsed already."""
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        found = problems(error).items()
        paths = {f"{within}.{path}".removesuffix(".body") if within else path: text for path, text in found}
        raise Malformed(paths, headed=True) from None


def problems(error: ValidationError) -> dict[str, str]:
    return {_path(problem["loc"]): explain(problem) for problem in error.errors()[:20]}


def explain(problem: ErrorDetails) -> str:
    if problem["type"].startswith("uuid_"):
        return "Give an id"
    match problem["type"], problem.get("ctx"):
        case "extra_forbidden", _:
            return "There is no such field"
        case "string_too_long", {"max_length": most}:
            return f"Keep it to {most} characters or fewer"
        case "string_too_short", {"min_length": 1}:
            return "This cannot be empty"
    return problem["msg"].removeprefix("Value error, ")


def _path(steps: tuple[str | int, ...]) -> str:
    return UNSTORABLE.sub("?", ".".join(str(step)[:NAME_LENGTH] for step in steps)) or "body"


def unstorable(value: object, path: tuple[str | int, ...]) -> Iterator[tuple[str, str]]:
    if len(path) > MOST_DEPTH:
        yield _path(path[:1]), f"Values may be nested at most {MOST_DEPTH} deep"
    elif isinstance(value, str):
        if UNSTORABLE.search(value):
            yield _path(path), "Text may not hold NUL bytes or broken characters"
    elif isinstance(value, Mapping):
        for key, inner in value.items():
            yield from unstorable(key, (*path, key))
            yield from unstorable(inner, (*path, key))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from unstorable(inner, (*path, index))
