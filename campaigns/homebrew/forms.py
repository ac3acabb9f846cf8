"""The form for a campaign's entry: the definition, and who has it."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import Http404
from django.urls import reverse

from campaigns.characters.creation import set_moves
from campaigns.characters.models import Character, KnownMove
from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.core.models import Campaign
from campaigns.core.rows import Audience
from campaigns.homebrew.entries import is_override, new_key, put_entry
from campaigns.homebrew.models import HomebrewEntry
from campaigns.prep.forms import RowForm
from campaigns.prep.requests import PrepRequest, narrator_of
from catalog.forms.fields import DefinitionField, Draft, starting_draft
from catalog.library import site_library
from catalog.models import SECTIONS, sections_of
from common.shapes import NAME_LENGTH

SOME, EVERYBODY, SECRET = "some", "everybody", "secret"
CLASH = "Somebody changed this while the page was open. Save again to put yours in its place."
WHOSE = [
    (SOME, "Only those who are given it"),
    (EVERYBODY, "Everybody"),
    (SECRET, "Nobody: it is my secret"),
]


@dataclass(frozen=True)
class Subject:
    """What a page is about. For a new entry that is in the address, and otherwise in the row."""

    section: str
    key: str
    """Empty for a new entry of the campaign's own."""

    @classmethod
    def of(cls, request: PrepRequest, row: HomebrewEntry | None) -> "Subject":
        if row and not row._state.adding:
            return cls(row.section, row.key)
        section, key = request.GET.get("section", "").replace("-", "_"), request.GET.get("key", "")
        campaign = narrator_of(request).campaign
        if section not in sections_of(campaign.game) or (
            key and key not in getattr(library_of(campaign), section)
        ):
            raise Http404("The catalog has no such entry.")
        return cls(section, key)

    @property
    def overrides(self) -> bool:
        return is_override(self.section, self.key)

    def field(self, campaign: Campaign) -> DefinitionField:
        query = {"campaign": str(campaign.id), "section": self.section, "key": self.key}
        return DefinitionField(
            SECTIONS[self.section].schema,
            library_of(campaign),
            fixed={"key": self.key or new_key()},
            redraw_url=reverse("admin:campaigns_homebrewentry_redraw", query=query),
        )


class HomebrewForm(RowForm):
    data: Any

    entry = forms.Field()
    whose = forms.ChoiceField(
        label="Who has it", choices=WHOSE, help_text="A secret move is rolled only when you call for it."
    )
    holders = forms.ModelMultipleChoiceField(
        Character.objects.all(),
        label="On these sheets",
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    replace = forms.BooleanField(required=False, widget=forms.HiddenInput)

    class Meta:
        model = HomebrewEntry
        fields = ["retired"]
        help_texts = {"retired": "No longer offered, though whatever uses it keeps working."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        row, campaign = self.instance, narrator_of(self.request).campaign
        self.subject = subject = Subject.of(self.request, row)
        self.fields["entry"] = subject.field(campaign)
        self.initial["entry"] = self._draft() if row._state.adding else row.value.model_dump(mode="json")
        if subject.section != "moves" or subject.overrides:
            del self.fields["whose"], self.fields["holders"]
            return
        self.initial["whose"] = SECRET if row.secret else EVERYBODY if row.for_everyone else SOME
        known = KnownMove.objects.filter(campaign=campaign, key=subject.key, advanced=False)
        self.initial["holders"] = [
            str(id) for id in known.order_by("character").values_list("character", flat=True)
        ]

    def _draft(self) -> Draft:
        section, library = self.subject.section, site_library()
        if entry := getattr(library, section).get(self.subject.key):
            self.initial["retired"] = library.is_retired(entry)
            return dict(entry.model_dump(mode="json"))
        campaign = narrator_of(self.request).campaign
        visible = getattr(library_of(campaign), section)
        if entry := visible.get(self.request.GET.get("copy", "")):
            own = {"name": f"{entry.name} (copy)"[:NAME_LENGTH], "origin": "house", "origin_note": ""}
            common = {"kind": "custom", "optional": None, "replaces": None} if section == "moves" else {}
            return dict(entry.model_dump(mode="json") | own | common)
        schema = SECTIONS[section].schema
        # Unticked, a gentle table would never be offered what it had just written.
        return starting_draft(schema) | (
            {"gentle": campaign.gentle} if "gentle" in schema.model_fields else {}
        )

    def clean(self) -> None:
        if self.cleaned_data.get("whose") == SECRET and self.cleaned_data.get("holders"):
            self.add_error("holders", "A move on a sheet cannot be a secret. Untick everybody first.")
        rivals = HomebrewEntry.objects.filter(
            campaign=self.instance.campaign_id, section=self.subject.section
        )
        late = self.instance._state.adding and rivals.filter(key=self.subject.key).exists()
        if late and not self.cleaned_data.get("replace"):
            self.data = self.data.copy()
            self.data["replace"] = "on"
            self.add_error(None, CLASH)

    def _clash(self, name: str, now: Any) -> str:
        return CLASH if name == "entry" else super()._clash(name, now)

    def put(self, pen: Pen) -> HomebrewEntry:
        entry, whose = self.cleaned_data["entry"], self.cleaned_data.get("whose")
        holders = {character.id: character for character in self.cleaned_data.get("holders", ())}
        if whose:
            for known in pen.all(KnownMove).filter(key=entry.key).exclude(character__in=holders):
                known.delete()
                pen.say(f"{known.character} no longer has {entry.name}.")
        row = put_entry(
            pen,
            entry,
            audience=Audience.NARRATOR if whose == SECRET else Audience.TABLE,
            for_everyone=whose == EVERYBODY,
            retired=self.cleaned_data["retired"],
        )
        for character in holders.values():
            keys = [known.key for known in pen.all(KnownMove).filter(character=character, advanced=False)]
            if entry.key not in keys:
                set_moves(pen, character, [*keys, entry.key])
                pen.say(f"{character} has a new move: {entry.name}.")
        return row
