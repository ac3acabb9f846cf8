"""A dossier is made of cards, each a form for one row, which it saves by that row's own actions.

A card is known by its row's id, which the page chooses. So cards can refer to each other before any is saved.
"""

from typing import Any, ClassVar

from django import forms
from django.forms.utils import ErrorDict

from campaigns.adversaries.fates import namesake
from campaigns.adversaries.models import Adversary, CastMember, Stake
from campaigns.characters.models import Need
from campaigns.chronicle.pen import Pen
from campaigns.core.rows import Audience, Row
from campaigns.prep.forms import RowForm
from campaigns.prep.requests import PrepRequest
from campaigns.prep.saving import action_on, run_action
from common.refusals import Refusal


def line(hint: str = "") -> forms.Textarea:
    """One line, which wraps so that a phone can show all of it."""
    return forms.Textarea({"rows": 1, "placeholder": hint, "data-line": True})


def prose(hint: str = "") -> forms.Textarea:
    return forms.Textarea({"rows": 3, "placeholder": hint})


def switch(label: str) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False)


class Card(RowForm):
    kind: ClassVar[str]
    """The page lists the keys of its cards under this name."""
    initial: dict[str, Any]
    is_inline = True

    def __init__(self, request: PrepRequest, row: Row, key: str, data: Any = None) -> None:
        self.request, self.key, self.is_new = request, key, row._state.adding
        super().__init__(data, instance=row, prefix=key, label_suffix="", use_required_attribute=False)
        for field in self.fields.values():
            # A browser would cut pasted text short without a word.
            field.widget.attrs.pop("maxlength", None)
            field.error_messages["required"] = "This cannot be empty."
        if "revealed" in self.fields:
            self.initial["revealed"] = row.audience == Audience.TABLE

    def _post_clean(self) -> None:
        """Leaves the row as it is. Its actions check it, as they do for the API."""

    @property
    def title(self) -> str:
        return str(self[next(iter(self.fields))].value() or "")

    @property
    def removed(self) -> bool:
        return self.is_bound and self.add_prefix("remove") in self.data and self.is_inline

    @property
    def blank(self) -> bool:
        return self.is_new and not self.has_changed()

    def excuse(self) -> None:
        """From being checked."""
        self._errors = ErrorDict()

    def values(self, *names: str) -> dict[str, Any]:
        """Those of these fields that the narrator has filled in or changed."""
        values = {name: self.cleaned_data[name] for name in names if name in self.changed_data}
        if "revealed" in values:
            values["audience"] = Audience.TABLE if values.pop("revealed") else Audience.NARRATOR
        return values

    def put(self, pen: Pen, values: dict[str, Any], **owners: Row | None) -> None:
        row = self.instance
        action = action_on(type(row), "post" if row._state.adding else "patch")
        assert action
        if row._state.adding:
            self.instance = run_action(pen, action.verb, values | owners | {"id": row.id})
        elif values:
            run_action(pen, action.verb, values, row.id)

    def tear_up(self, pen: Pen) -> None:
        action = action_on(type(self.instance), "delete")
        if action and not self.is_new and not self.instance.deleted:
            run_action(pen, action.verb, {}, self.instance.id)

    def refuse(self, refusal: Refusal) -> None:
        for name, problem in refusal.extra.get("errors", {None: refusal.detail}).items():
            self.add_error(name if name in self.fields else None, problem)


class AdversaryCard(Card):
    is_inline = False
    need = forms.ChoiceField(choices=Need.choices, required=False, widget=forms.RadioSelect)

    class Meta:
        model = Adversary
        fields = ("fairytale", "alias", "kind", "status", "need", "wicked_plan", "notes")
        labels = {"alias": "Known to mundanes as", "kind": "They are"}
        widgets = {
            "fairytale": forms.TextInput({"placeholder": "The Snow Queen"}),
            "wicked_plan": prose("What comes to pass if nobody lifts a finger?"),
            "notes": prose("A voice, a habit, where they are found."),
        }

    def save_to(self, pen: Pen) -> None:
        self.put(pen, self.values(*self.fields))


class StakeCard(Card):
    kind = "stakes"
    revealed = switch("Revealed")

    class Meta:
        model = Stake
        fields = ("question", "answer")
        widgets = {"question": line("Does the mayor live to see spring?"), "answer": line("Play will tell.")}

    def save_to(self, pen: Pen, **owners: Row | None) -> None:
        self.put(pen, self.values(*self.fields), **owners)


class CastCard(Card):
    kind = "cast"
    has_npc = switch("NPC")

    class Meta:
        model = CastMember
        fields = ("name", "note")
        labels = {"name": "Who", "note": "Their part"}
        widgets = {
            "name": forms.TextInput({"list": "npcs", "placeholder": "An NPC, or a new name"}),
            "note": line("Their part in it"),
        }

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.initial["has_npc"] = self.instance.npc_id is not None

    def save_to(self, pen: Pen, **owners: Row | None) -> None:
        values, wanted = self.values("name", "note"), self.cleaned_data["has_npc"]
        if not wanted:
            values |= {"npc": None} if self.instance.npc_id else {}
        elif self.values("name", "has_npc"):
            npc = namesake(pen, self.cleaned_data["name"])
            values |= {"npc": npc} if npc else {}
        self.put(pen, values, **owners)
        if wanted and not self.instance.npc_id:
            run_action(pen, "cast-as-npc", {"member": self.instance})
