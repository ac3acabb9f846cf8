"""YAML and JSON, read within limits, and with the line on which each part stands."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import yaml

from catalog.exchange.files import MOST_BYTES
from catalog.exchange.reports import BadFile, Fault, unreadable
from catalog.shipped import FastLoader

MOST_DEPTH = 30
MOST_VALUES = 200_000
# So that one budget limits both how many values the aliases stand for, and how much text.
VALUE_WEIGHT = 20
MOST_WEIGHT = MOST_BYTES + MOST_VALUES * VALUE_WEIGHT


@dataclass
class Document:
    text: str
    data: Any

    @cached_property
    def _root(self) -> yaml.Node | None:
        # Nearly all JSON is YAML too. The rest goes without line numbers.
        with suppress(yaml.YAMLError, BadFile):
            _check_shape(self.text)
            root: yaml.Node | None = yaml.compose(self.text, FastLoader)
            return root
        return None

    def fault(self, path: Sequence[str | int], field: str, problem: str) -> Fault:
        """At the deepest part of the path that the file has."""
        node = self._root
        if node is None:
            return Fault(field=field, place=field, problem=problem)
        for step in path:
            if isinstance(node, yaml.MappingNode):
                node = next((value for key, value in node.value if key.value == step), node)
            elif isinstance(node, yaml.SequenceNode) and str(step).isdigit() and int(step) < len(node.value):
                node = node.value[int(step)]
        return _fault_at(node.start_mark.line + 1, node.start_mark.column + 1, problem, field)


def read_document(text: str) -> Document:
    try:
        if text.lstrip().startswith("{"):
            return Document(text, _whole(json.loads(text, object_pairs_hook=_distinct)))
        _check_shape(text)
        return Document(text, _whole(yaml.load(text, FastLoader)))
    except json.JSONDecodeError as error:
        problem = f"This is not valid JSON, or it is cut short ({error.msg.removesuffix(' at')})"
        raise BadFile([_fault_at(error.lineno, error.colno, problem)]) from None
    except yaml.MarkedYAMLError as error:
        raise _refusal(
            error.problem_mark, f"This is not valid YAML, or it is cut short ({error.problem})"
        ) from None
    # PyYAML lets Python's own errors through, as for an impossible date or a wrong !!type.
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, TypeError, RecursionError) as error:
        raise unreadable(f"It is not YAML or JSON that can be read ({str(error)[:100]})") from None


@dataclass
class _Open:
    """A list or mapping whose end has not been reached."""

    anchor: str | None
    weight_before: int
    keys: set[str] | None
    children: int = 0


def _check_shape(text: str) -> None:
    """Weighs the document as it would be with every alias written out, before anything is built."""
    weight, anchors = 0, dict[str | None, int]()
    opened: list[_Open] = []
    for event in yaml.parse(text, FastLoader):
        if isinstance(event, yaml.NodeEvent) and opened:
            _count_child(opened[-1], event)
        if isinstance(event, yaml.AliasEvent):
            if any(each.anchor == event.anchor for each in opened):
                raise _refusal(event.start_mark, "This alias stands for something that it is part of")
            weight += anchors.get(event.anchor, 0)
        elif isinstance(event, yaml.ScalarEvent):
            anchors[event.anchor] = VALUE_WEIGHT + len(event.value)
            weight += anchors[event.anchor]
        elif isinstance(event, yaml.CollectionStartEvent):
            keys = set[str]() if isinstance(event, yaml.MappingStartEvent) else None
            opened.append(_Open(event.anchor, weight, keys))
            weight += VALUE_WEIGHT
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = opened.pop()
            anchors[closed.anchor] = weight - closed.weight_before
        if weight > MOST_WEIGHT:
            raise _refusal(event.start_mark, "With its aliases written out, the file is too large")
        if len(opened) > MOST_DEPTH:
            raise _refusal(event.start_mark, f"Values may be nested at most {MOST_DEPTH} deep")


def _count_child(parent: _Open, event: yaml.NodeEvent) -> None:
    parent.children += 1
    if parent.keys is not None and parent.children % 2 and isinstance(event, yaml.ScalarEvent):
        if event.value in parent.keys:
            raise _refusal(event.start_mark, f"'{event.value[:40]}' is given twice, so one would be lost")
        parent.keys.add(event.value)


def _whole(value: object) -> object:
    """JSON Schema counts 2.0 as an integer."""
    if isinstance(value, dict):
        return {key: _whole(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_whole(inner) for inner in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _distinct(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = {}
    for key, value in pairs:
        if key in mapping:
            raise unreadable(f"{key[:40]!r} is given twice in one object, so one would be lost")
        mapping[key] = value
    return mapping


def _refusal(mark: Any, problem: str) -> BadFile:
    return BadFile([_fault_at(mark.line + 1, mark.column + 1, problem)]) if mark else unreadable(problem)


def _fault_at(line: int, column: int, problem: str, field: str | None = None) -> Fault:
    place = f"Line {line}, column {column}" + (f" ({field})" if field else "")
    return Fault(row=line, column=str(column), field=field, place=place, problem=problem)
