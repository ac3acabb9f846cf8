"""One form field that holds a whole entry."""

from collections.abc import Mapping
from functools import singledispatch
from typing import Any

from django import forms
from django.http import JsonResponse
from django.template.loader import render_to_string
from django.utils.datastructures import MultiValueDict
from django.utils.safestring import SafeString
from pydantic import ValidationError as SchemaError

from catalog.forms import words
from catalog.forms.controls import Posted
from catalog.forms.drawing import Drawing, tag
from catalog.forms.schemas import group_for
from catalog.schema.base import Entry
from catalog.schema.library import Library
from catalog.schema.moves import Move
from common.shapes import explain, unstorable
from common.words import counted, listed

Draft = dict[str, Any]


@singledispatch
def preview(entry: Entry, library: Library) -> SafeString:
    """The entry as the table will meet it. Those that the rules have more to say of register their own."""
    return render_to_string("catalog/card.html", {"entry": entry})


def starting_draft(schema: type[Entry]) -> Draft:
    return group_for(schema).blank() | ({"kind": "custom"} if schema is Move else {})


class DefinitionWidget(forms.Widget):
    class Media:
        css = {"all": ["catalog/entry.css"]}
        js = ["catalog/entry.js"]

    def __init__(self, schema: type[Entry], library: Library, fixed: Draft, redraw_url: str) -> None:
        super().__init__()
        self.schema, self.library, self.fixed, self.redraw_url = schema, library, fixed, redraw_url
        self.shows_errors = False

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Draft:
        return group_for(self.schema).read(Posted(data), name)

    def value_omitted_from_data(self, data: Any, files: Any, name: str) -> bool:
        return False

    def judge(self, draft: Draft, name: str) -> tuple[Any, dict[str, str]]:
        """The entry, or else what is wrong with it, by path."""
        finished = group_for(self.schema).finish(draft) | self.fixed
        if broken := dict(unstorable(finished, (name,))):
            return None, broken
        try:
            entry = self.schema.model_validate(finished)
        except SchemaError as error:
            found = {
                _path(name, each["loc"], finished): words.complaint(explain(each)) for each in error.errors()
            }
            # A list whose only item is wrong is also called too short.
            return None, {
                at: text for at, text in found.items() if not any(o.startswith(f"{at}.") for o in found)
            }
        if missing := list(dict.fromkeys(self.library.loose_ends(entry))):
            return None, {name: f"The catalog has nothing with the key {listed(missing, 'or')}."}
        return entry, {}

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        draft = value or starting_draft(self.schema)
        entry, errors = self.judge(draft, name)
        return tag(
            "div",
            tag("div", self._controls(draft, name, errors if self.shows_errors else {}), data_controls=True),
            tag("aside", self._preview(entry, errors, name), aria_label="Preview", data_preview=True),
            tag("p", role="alert", class_="entry-error", data_trouble=True),
            class_="entry-form",
            data_name=name,
            data_redraw=self.redraw_url,
        )

    def redraw(self, data: MultiValueDict[str, Any]) -> JsonResponse:
        """The preview for what has been typed, and after a press that adds or removes, the controls too."""
        name, press = data.get("_name", "entry"), (data.get("_press", ""), data.get("_path", ""))
        draft = group_for(self.schema).read(Posted(data, press, data.get("_sort", "")), name)
        drawn = {"preview": self._preview(*self.judge(draft, name), name)}
        return JsonResponse(drawn | ({"controls": self._controls(draft, name, {})} if press[0] else {}))

    def _controls(self, draft: Draft, name: str, errors: Mapping[str, str]) -> SafeString:
        return Drawing(self.library, errors).group(group_for(self.schema), draft, name, but=self.fixed)

    def _preview(self, entry: Entry | None, errors: Mapping[str, str], name: str) -> SafeString:
        if entry:
            return preview(entry, self.library)
        lacks = [f"{words.trail(self.schema, at.removeprefix(name))}{text}" for at, text in errors.items()]
        return render_to_string("catalog/unfinished.html", {"lacks": lacks[:6]})


class DefinitionField(forms.Field):
    """Starts from a definition as a pack has it, and cleans to a value of the schema."""

    widget: DefinitionWidget

    def __init__(
        self, schema: type[Entry], library: Library, *, fixed: Draft, redraw_url: str, **options: Any
    ) -> None:
        widget = DefinitionWidget(schema, library, fixed, redraw_url)
        super().__init__(widget=widget, label="", required=False, **options)

    def clean(self, value: Draft) -> Any:
        entry, errors = self.widget.judge(value, "entry")
        self.widget.shows_errors = True
        if errors:
            raise forms.ValidationError(
                f"Nothing was saved. Put right the {counted(len(errors), 'thing')} marked in red."
            )
        return entry

    def has_changed(self, initial: Any, data: Any) -> bool:
        now = self.widget.judge(data, "entry")[0]
        return now is None or now != self.widget.judge(initial or {}, "entry")[0]


def _path(name: str, steps: tuple[str | int, ...], draft: Any) -> str:
    """Pydantic puts the type of an effect among the steps to its field, and the form does not."""
    kept, tagged = [name], False
    for step in steps:
        if tagged and isinstance(draft, dict) and step == draft.get("type"):
            tagged = False
            continue
        kept.append(str(step))
        tagged = isinstance(step, int)
        if isinstance(draft, list) and isinstance(step, int):
            draft = draft[step]
        else:
            draft = draft.get(step) if isinstance(draft, dict) else None
    return ".".join(kept)
