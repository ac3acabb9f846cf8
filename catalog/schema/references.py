"""The other entries that a definition names, found by the fields that are marked with `Names`."""

from collections.abc import Iterator
from functools import cache
from typing import Any, get_args, get_type_hints

from catalog.schema.base import Definition, Names


def named_by(definition: Definition) -> Iterator[tuple[str, str]]:
    """Each section and key, however deep."""
    for name, section in _sections(type(definition)).items():
        value = getattr(definition, name)
        for each in value if isinstance(value, tuple) else [value]:
            if isinstance(each, Definition):
                yield from named_by(each)
            elif section and each:
                yield section, each


@cache
def _sections(schema: Any) -> dict[str, str]:
    hints = get_type_hints(schema, include_extras=True)
    return {name: _section(hints[name]) for name in schema.model_fields}


def _section(hint: Any) -> str:
    if isinstance(hint, Names):
        return hint.section
    return next(filter(None, map(_section, get_args(hint))), "")
