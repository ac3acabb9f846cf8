"""A draft as HTML. It is built here, since a template's includes would make a large move slow to draw."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from catalog.forms import controls, words
from catalog.forms.choices import Groups, on_offer
from catalog.forms.controls import ADD, RAISE, REMOVE, Control, Group, OneOf, title_of
from catalog.schema.library import Library
from common.shapes import NAME_LENGTH

NOTHING = SafeString("")


def tag(element: str, /, *inside: object, **attributes: Any) -> SafeString:
    named = {name.rstrip("_").replace("_", "-"): value for name, value in attributes.items()}
    if element == "input":
        return format_html("<input{}>", flatatt(named))
    return format_html("<{0}{1}>{2}</{0}>", element, flatatt(named), joined(inside))


def joined(pieces: Iterable[object]) -> SafeString:
    return format_html_join("", "{}", ((piece,) for piece in pieces if piece))


@dataclass(frozen=True)
class Place:
    path: str
    name: str
    label: str
    hint: str = ""
    may_be_empty: bool = False


@dataclass(frozen=True)
class Drawing:
    library: Library
    errors: Mapping[str, str] = field(default_factory=dict)
    """By path."""

    def group(
        self, group: Group, draft: Mapping[str, Any], path: str, but: Collection[str] = ()
    ) -> SafeString:
        shown, folded = [self._errors(path, within=False)], []
        wrong = False
        for slot in group.slots:
            if slot.name in but:
                continue
            value = draft.get(slot.name, slot.default)
            label, hint = words.label_and_hint(group.model, slot)
            at = Place(f"{path}.{slot.name}", slot.name, label, hint, slot.nullable)
            if words.is_folded(group.model, slot, value):
                folded.append(self._control(slot.control, value, at))
                wrong = wrong or bool(self._errors(at.path))
            else:
                shown.append(self._control(slot.control, value, at))
        if folded:
            more = tag("summary", "More options"), tag("div", *folded, class_="entry-fields")
            shown.append(tag("details", *more, class_="entry-more", id=f"{path}:more", open=wrong))
        return tag("div", *shown, class_="entry-fields")

    def _control(self, control: Control, value: Any, at: Place) -> SafeString:
        match control:
            case controls.Several():
                return self._several(control, value or [], at)
            case controls.Maybe() if value is None:
                return tag("div", _adder(control.inner, at), self._errors(at.path), class_="entry-add")
            case controls.Maybe():
                return self._box(
                    control.inner, value, at, at.label, _button(REMOVE, at, f"Remove “{at.label}”")
                )
            case Group() | OneOf():
                return self._box(control, value or {}, at, at.label)
            case controls.Ticks():
                return self._ticks(control, value or [], at)
        box = self._input(control, value, at)
        label = tag("label", at.label, for_=at.path)
        hint = f"{at.hint} One on each line.".strip() if isinstance(control, controls.Lines) else at.hint
        notes = hint and tag("p", hint, class_="entry-hint", id=f"{at.path}:hint"), self._errors(at.path)
        if isinstance(control, controls.Switch):
            return tag("div", tag("div", box, label, class_="entry-switch"), *notes, class_="entry-field")
        short = isinstance(control, controls.Number) or _is_numeric(control)
        return tag("div", label, box, *notes, class_="entry-field short" if short else "entry-field")

    def _input(self, control: Control, value: Any, at: Place, **more: Any) -> SafeString:
        common = {"name": at.path, "id": at.path, "aria_describedby": f"{at.path}:hint" if at.hint else None}
        common |= {"aria_invalid": "true" if self._errors(at.path) else None, **more}
        text = "" if value is None else value
        match control:
            case controls.Switch():
                return tag("input", type="checkbox", checked=bool(value), **common)
            case controls.Number():
                return tag("input", type="number", min=control.least, max=control.most, value=text, **common)
            case controls.Choice():
                empty = "—" if at.may_be_empty or text == "" else None
                return _select(on_offer(control, at.name, self.library, value), value, empty, **common)
            case controls.Text(most=most) if most and most <= NAME_LENGTH:
                return tag("input", type="text", maxlength=most, value=text, **common)
            case controls.Lines():
                text = "\n".join(value or ())
        # A browser drops the first line break in a textarea.
        return tag("textarea", f"\n{text}", rows=2, maxlength=getattr(control, "most", None), **common)

    def _ticks(self, ticks: controls.Ticks, ticked: list[Any], at: Place) -> SafeString:
        boxes = [
            tag(
                "label",
                tag("input", type="checkbox", name=at.path, value=value, checked=value in ticked),
                words.value_label(at.name, value),
            )
            for value in ticks.choice.values
        ]
        order = len(ticked) > 1 and _hidden(f"{at.path}.order", " ".join(map(str, ticked)))
        return self._set(at, tag("div", *boxes, class_="entry-ticks"), order, self._errors(at.path))

    def _several(self, several: controls.Several, drafts: list[Any], at: Place) -> SafeString:
        rows = []
        for place, draft in enumerate(drafts):
            here = Place(f"{at.path}.{place}", at.name, f"{at.label} {place + 1}")
            remove = _button(REMOVE, here, "Remove")
            if isinstance(several.each, Group | OneOf):
                buttons = joined([place and _button(RAISE, here, "Move up"), remove])
                rows.append(self._item(several.each, draft, here, buttons))
            else:
                box = self._input(
                    several.each, draft, replace(here, may_be_empty=True), aria_label=here.label
                )
                rows += [tag("div", box, remove, class_="entry-row"), self._errors(here.path)]
        adder, errors = _adder(several.each, at), self._errors(at.path, within=False)
        if not rows:
            return tag("div", adder, errors, class_="entry-add")
        return self._set(at, *rows, tag("div", adder, class_="entry-add"), errors)

    def _item(self, control: Group | OneOf, draft: Any, at: Place, buttons: SafeString) -> SafeString:
        title = summary(control, draft, self.library)
        return tag(
            "details",
            tag("summary", title or at.label),
            self._inside(control, draft, at),
            tag("div", buttons, class_="entry-row"),
            class_="entry-item",
            id=f"{at.path}:item",
            open=not title or bool(self._errors(at.path)),
        )

    def _box(self, control: Control, draft: Any, at: Place, title: str, button: object = "") -> SafeString:
        legend = tag("legend", title)
        return tag(
            "fieldset",
            legend,
            self._inside(control, draft, at),
            button,
            class_=f"entry-box {at.name}",
            id=f"{at.path}:item",
        )

    def _inside(self, control: Control, draft: Any, at: Place) -> SafeString:
        if isinstance(control, OneOf):
            group = control.group_of(draft)
            about = (group.model.__doc__ or "").replace("`", "")
            fields = self.group(group, draft, at.path, but=[control.tag_field])
            return joined(
                [
                    _hidden(at.path, draft[control.tag_field]),
                    about and tag("p", about, class_="entry-hint"),
                    fields,
                ]
            )
        assert isinstance(control, Group)
        return joined([_hidden(at.path, "there"), self.group(control, draft, at.path)])

    def _set(self, at: Place, *inside: object) -> SafeString:
        hint = at.hint and tag("p", at.hint, class_="entry-hint")
        return tag("fieldset", tag("legend", at.label), hint, *inside, class_="entry-set")

    def _errors(self, path: str, *, within: bool = True) -> SafeString:
        found = [
            text for at, text in self.errors.items() if at == path or (within and at.startswith(f"{path}."))
        ]
        return tag("p", " ".join(dict.fromkeys(found)), class_="entry-error") if found else NOTHING


def summary(control: Group | OneOf, draft: Mapping[str, Any], library: Library) -> str:
    """One line for a thing in a list: its name, or else what has been set in it."""
    if isinstance(control, Group) and title_of(draft):
        return title_of(draft)
    group = control.group_of(draft) if isinstance(control, OneOf) else control
    told = []
    for slot in group.slots:
        value, label = draft.get(slot.name), words.label_and_hint(group.model, slot)[0]
        if value in (None, "", slot.default) or isinstance(value, list | dict):
            continue
        if isinstance(slot.control, controls.Choice) and slot.control.section:
            told.append(getattr(getattr(library, slot.control.section).get(value), "name", value))
        elif isinstance(value, int):
            told.append(label if value is True else f"{label}: {value}")
        else:
            told.append(
                words.value_label(slot.name, value) if isinstance(slot.control, controls.Choice) else value
            )
    return " · ".join(told)


def _is_numeric(control: Control) -> bool:
    return isinstance(control, controls.Choice) and any(isinstance(value, int) for value in control.values)


def _adder(control: Control, at: Place) -> SafeString:
    label = f"Add {words.one_of(at.name)}"
    if not isinstance(control, OneOf):
        return tag("button", f"+ {label}", type="button", data_press=ADD, data_path=at.path)
    sorts = sorted(
        ((each, words.value_label(control.tag_field, each)) for each in control.groups),
        key=lambda pair: pair[1],
    )
    return joined(
        [
            _select({"": list(sorts)}, None, f"{label}…", aria_label=label, data_sort_for=at.path),
            tag(
                "button",
                "+ Add",
                type="button",
                data_press=ADD,
                data_path=at.path,
                aria_label=f"Add this: {at.label}",
            ),
        ]
    )


def _button(press: str, at: Place, label: str) -> SafeString:
    return tag(
        "button",
        label,
        type="button",
        data_press=press,
        data_path=at.path,
        aria_label=None if at.label in label else f"{label}: {at.label}",
    )


def _hidden(name: str, value: object) -> SafeString:
    return tag("input", type="hidden", name=name, value=value)


def _select(groups: Groups, chosen: object, empty: str | None, **attributes: Any) -> SafeString:
    lists = [empty and tag("option", empty, value="")]
    for title, pairs in groups.items():
        marked = ((value, " selected" if value == chosen else "", label) for value, label in pairs)
        options = format_html_join("", '<option value="{}"{}>{}</option>', marked)
        lists.append(tag("optgroup", options, label=title) if title else options)
    return tag("select", *lists, **attributes)
