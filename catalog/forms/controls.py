"""The pieces of a form. Each reads its share of a page into a draft: a definition, perhaps unfinished."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Any

from django.utils.datastructures import MultiValueDict
from django.utils.text import slugify
from pydantic import BaseModel

from common.shapes import MOST_DEPTH, NAME_LENGTH

ADD, REMOVE, RAISE = "add", "remove", "raise"


@dataclass(frozen=True)
class Posted:
    data: MultiValueDict[str, Any]
    press: tuple[str, str] = ("", "")
    """What a button has asked for, and at which path."""
    tag: str = ""
    """Which sort of thing to add, where there are several."""

    def text(self, path: str) -> str:
        return str(self.data.get(path) or "").replace("\r\n", "\n")

    def has(self, path: str) -> bool:
        """Reading stops well past the depth at which a draft is refused."""
        return path in self.data and path.count(".") <= 2 * MOST_DEPTH


class Control:
    def read(self, posted: Posted, path: str) -> Any:
        """None if it was left empty."""
        raise NotImplementedError

    def blank(self, tag: str = "") -> Any:
        return ""

    def finish(self, draft: Any) -> Any:
        """Fills in what nobody should have to type."""
        return draft


@dataclass(frozen=True)
class Text(Control):
    most: int | None

    def read(self, posted: Posted, path: str) -> str:
        return posted.text(path)


@dataclass(frozen=True)
class Number(Control):
    least: int | None
    most: int | None

    def read(self, posted: Posted, path: str) -> int | str | None:
        with suppress(ValueError):
            return int(posted.text(path))
        return posted.text(path) or None


class Switch(Control):
    def read(self, posted: Posted, path: str) -> bool:
        return path in posted.data


@dataclass(frozen=True)
class Choice(Control):
    values: tuple[str | int, ...] = ()
    section: str = ""
    """In place of values, the keys of this section of the catalog."""
    tags: bool = False

    def read(self, posted: Posted, path: str) -> str | int | None:
        return self.value_of(posted.text(path)) if posted.text(path) else None

    def value_of(self, text: str) -> str | int:
        return next((value for value in self.values if str(value) == text), text)


@dataclass(frozen=True)
class Ticks(Control):
    choice: Choice

    def read(self, posted: Posted, path: str) -> list[str | int]:
        # Boxes have no order of their own, so the one that the entry had is carried along.
        order = posted.text(f"{path}.order").split()
        ticked = sorted(posted.data.getlist(path), key=lambda each: [*order, each].index(each))
        return [self.choice.value_of(each) for each in ticked]


class Lines(Control):
    def read(self, posted: Posted, path: str) -> list[str]:
        return [line.strip() for line in posted.text(path).split("\n") if line.strip()]


@dataclass(frozen=True)
class Slot:
    name: str
    control: Control
    required: bool
    nullable: bool
    default: Any
    about: str


@dataclass(frozen=True)
class Group(Control):
    model: type[BaseModel]
    make_slots: Callable[[], list[Slot]] = field(compare=False)
    """Called late, since a pick may hold picks."""

    @cached_property
    def slots(self) -> list[Slot]:
        return self.make_slots()

    @cached_property
    def keyed(self) -> bool:
        return any(slot.name == "key" and isinstance(slot.control, Text) for slot in self.slots)

    def read(self, posted: Posted, path: str) -> dict[str, Any]:
        draft = {}
        for slot in self.slots:
            value = slot.control.read(posted, f"{path}.{slot.name}")
            if slot.nullable and value == "":
                value = None
            if value is not None or slot.nullable:
                draft[slot.name] = value
        return draft

    def blank(self, tag: str = "") -> dict[str, Any]:
        names = {slot.name for slot in self.slots}
        return ({"key": ""} if self.keyed else {}) | ({"origin": "house"} if "origin" in names else {})

    def finish(self, draft: Any) -> dict[str, Any]:
        done = dict(draft)
        for slot in self.slots:
            value = done.get(slot.name)
            if slot.required and isinstance(value, str) and not value.strip():
                del done[slot.name]
            elif value is not None:
                done[slot.name] = slot.control.finish(value)
        if self.keyed and not done.get("key"):
            done["key"] = key_from(title_of(draft))
        return done


@dataclass(frozen=True)
class OneOf(Control):
    """One of several groups, which are told apart by a field."""

    tag_field: str
    groups: Mapping[str, Group]

    def group_of(self, draft: Mapping[str, Any]) -> Group:
        return self.groups.get(draft.get(self.tag_field, "")) or next(iter(self.groups.values()))

    def read(self, posted: Posted, path: str) -> dict[str, Any]:
        tag = {self.tag_field: posted.text(path)}
        return self.group_of(tag).read(posted, path) | tag

    def blank(self, tag: str = "") -> dict[str, Any]:
        return {self.tag_field: tag if tag in self.groups else next(iter(self.groups))}

    def finish(self, draft: Any) -> dict[str, Any]:
        return self.group_of(draft).finish(draft)


@dataclass(frozen=True)
class Maybe(Control):
    inner: Control

    def read(self, posted: Posted, path: str) -> Any:
        if posted.has(path):
            return None if posted.press == (REMOVE, path) else self.inner.read(posted, path)
        return self.inner.blank(posted.tag) if posted.press == (ADD, path) else None

    def finish(self, draft: Any) -> Any:
        return self.inner.finish(draft)


@dataclass(frozen=True)
class Several(Control):
    each: Control

    def read(self, posted: Posted, path: str) -> list[Any]:
        drafts: list[Any] = []
        for place in count():
            at = f"{path}.{place}"
            if not posted.has(at):
                break
            if posted.press != (REMOVE, at):
                to = max(len(drafts) - 1, 0) if posted.press == (RAISE, at) else len(drafts)
                drafts.insert(to, self.each.read(posted, at))
        return [*drafts, self.each.blank(posted.tag)] if posted.press == (ADD, path) else drafts

    def finish(self, draft: Any) -> list[Any]:
        done = [self.each.finish(each) for each in draft if each not in (None, "")]
        if isinstance(self.each, Group) and self.each.keyed:
            taken = {each.get("key") for each in draft}
            for was, now in zip(draft, done, strict=True):
                if not was.get("key"):
                    numbered = (f"{now['key']}-{number}" for number in count(2))
                    now["key"] = (
                        now["key"] if now["key"] not in taken else next(k for k in numbered if k not in taken)
                    )
                    taken.add(now["key"])
        return done


def title_of(draft: Mapping[str, Any]) -> str:
    return str(draft.get("name") or draft.get("label") or draft.get("question") or "")


def key_from(name: str) -> str:
    return slugify(name.replace("_", " "))[: NAME_LENGTH // 2].strip("-") or "unnamed"
