"""A method's card, with the words of its custom move."""

from typing import Any

from django import forms

from campaigns.adversaries.admin.cards import Card, line, prose
from campaigns.adversaries.models import Method
from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.core.models import Campaign
from campaigns.core.rows import Audience, Row
from campaigns.homebrew.entries import new_key, put_entry
from campaigns.homebrew.moves import RESULTS, QuickMove, in_brief, reworded
from catalog.schema.base import Origin, Stat
from catalog.schema.moves import Move, MoveKind
from common.refusals import Malformed
from common.shapes import parse

WORDS = tuple(QuickMove.model_fields)
STATS = [("", "Not rolled"), *((stat.value, stat.title()) for stat in Stat)]


def categories_for_the_page(campaign: Campaign) -> dict[str, Any]:
    return {
        key: {
            "name": category.name,
            "text": category.text,
            "types": [each.model_dump() for each in category.types],
            "template": category.template and in_brief(category.template),
        }
        for key, category in library_of(campaign).method_categories.items()
    }


def _words(label: str, widget: forms.Widget) -> forms.CharField:
    return forms.CharField(label=label, required=False, widget=widget)


class MethodCard(Card):
    kind = "methods"
    move_name = _words("Name of the move", forms.TextInput())
    move_text = _words("When it happens", line("When you try to slip past the wolves…"))
    move_stat = forms.ChoiceField(label="Roll and add", choices=STATS, required=False)
    move_strong = _words("On 10 or more", line("It simply works."))
    move_weak = _words("On 7 to 9", line("It works, at a cost."))
    move_miss = _words("On a miss", line("You make a move."))
    template = _words("Template", forms.HiddenInput())
    """The category whose template the move was started from, since that has effects as well as words."""

    class Meta:
        model = Method
        fields = ("name", "category", "type", "impulse", "description", "thwarted")
        labels = {"name": "Name of the method"}
        widgets = {
            "name": forms.TextInput({"placeholder": "The Frost Wolves"}),
            "category": forms.Select,
            "type": forms.Select,
            "impulse": line("Comes with the type"),
            "description": prose("What is it, and how will the PCs run into it?"),
        }

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.categories = library_of(self.instance.campaign).method_categories
        category = self.categories.get(self["category"].value())
        self._offer("category", {key: each.name for key, each in self.categories.items()})
        self._offer("type", {each.key: each.name for each in category.types} if category else {})
        if self.instance.move:
            brief = in_brief(self.instance.move.value)
            self.initial |= {f"move_{name}": str(brief[name] or "") for name in WORDS}

    def _offer(self, name: str, choices: dict[str, str]) -> None:
        """What the method has stays on offer, though the catalog may have dropped it."""
        if (held := self[name].value()) and held not in choices:
            choices = choices | {held: held.replace("-", " ").title()}
        self.fields[name].widget.choices = [("", "Choose…"), *choices.items()]

    def clean(self) -> None:
        words = self.move_words()
        if not any(words.values()):
            return
        try:
            parse(QuickMove, words)
        except Malformed as refusal:
            for name, problem in refusal.extra["errors"].items():
                self.add_error(f"move_{name}", f"{problem}.")

    def move_words(self) -> dict[str, Any]:
        words = {name: self.cleaned_data.get(f"move_{name}", "") for name in WORDS}
        return words | {"stat": words["stat"] or None}

    def save_to(self, pen: Pen, **owners: Row | None) -> None:
        values = self.values(*self.Meta.fields)
        if "category" in values:
            values["type"] = self.cleaned_data["type"]
        if self.values("template", *(f"move_{name}" for name in WORDS)):
            values["move"] = self._put_move(pen)
        self.put(pen, values, **owners)

    def _put_move(self, pen: Pen) -> Row | None:
        words, row = self.move_words(), self.instance.move
        if not any(words.values()):
            if row and row.secret and pen.all(Method).filter(move=row).count() == 1:
                put_entry(pen, row.value, retired=True)
            return None
        category = self.categories.get(self.cleaned_data["template"])
        if category and category.template:
            row, move = None, category.template.model_copy(update=_own())
        else:
            move = row.value if row else Move(name=words["name"], **_own())
        if not words["stat"] and in_brief(move)["stat"]:
            words |= dict.fromkeys(RESULTS, "")
        try:
            return put_entry(pen, reworded(move, words), audience=None if row else Audience.NARRATOR)
        except Malformed as refusal:
            errors = refusal.extra["errors"]
            raise Malformed({f"move_{name}": problem for name, problem in errors.items()}) from None


def _own() -> dict[str, Any]:
    return {"key": new_key(), "kind": MoveKind.CUSTOM, "origin": Origin.HOUSE}
