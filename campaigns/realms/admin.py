from typing import Any

from django import forms
from django.contrib import admin
from unfold.widgets import UnfoldAdminSelectWidget, UnfoldBooleanSwitchWidget

from campaigns.characters.models import Character
from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.core.models import Game
from campaigns.prep.requests import narrator_of
from campaigns.prep.rows import RowAdmin, RowInline, RowTable
from campaigns.prep.saving import run_action
from campaigns.realms.models import Gateway, Realm, RealmFeature
from campaigns.realms.moves import moves_of
from common.words import listed


class NewRealmForm(forms.ModelForm):  # type: ignore[type-arg]
    request: Any
    book = forms.ChoiceField(
        label="Realm book", widget=UnfoldAdminSelectWidget, help_text="Opening one ends the scene."
    )
    together = forms.BooleanField(
        label="Make it together",
        required=False,
        initial=True,
        widget=UnfoldBooleanSwitchWidget,
        help_text="Everybody is asked on their phone, starting with a vote if you give no True Name.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        library = library_of(narrator_of(self.request).campaign)
        books = [book for book in library.realm_books.values() if not library.is_retired(book)]
        self.fields["book"].choices = [(book.key, book.name) for book in books]  # type: ignore[attr-defined]


class Features(RowTable):
    hide_title = True
    model = RealmFeature
    fields = ("topic", "text")
    ordering = ("topic", "position")
    verbose_name = "line"
    verbose_name_plural = "Description, inhabitants and powers"
    through_actions = True


class Gateways(RowInline):
    model = Gateway
    fields = ("name", ("way", "state"), "barred_by")
    ordering = ("position",)
    through_actions = True


@admin.register(Realm)
class RealmAdmin(RowAdmin):
    game = Game.MIDSUMMER
    icon = "castle"
    nav_order = 40
    blurb = "Other worlds, who lives in them, and the ways in and out."
    list_display = ("__str__", "stage", "experience")
    search_fields = ("true_name",)
    ordering = ("position",)
    inlines = (Features, Gateways)
    through_actions = True

    def get_form(self, request: Any, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        return super().get_form(request, obj, change, **(kwargs if obj else kwargs | {"form": NewRealmForm}))

    def get_fields(self, request: Any, obj: Any = None) -> Any:
        if obj is None:
            return ("book", "true_name", "together")
        return ("true_name", "notes", "experience", *self.get_readonly_fields(request, obj))

    def get_readonly_fields(self, request: Any, obj: Any = None) -> Any:
        return ("realm_book", "stage", "visitors", "moves", "improvements_taken") if obj else ()

    def create_row(self, pen: Pen, row: Any, form: Any) -> Any:
        given = {name: form.cleaned_data[name] for name in ("book", "true_name", "together")}
        return run_action(pen, "create-realm", given | {"id": row.id})

    def realm_book(self, realm: Realm) -> str:
        return library_of(realm.campaign).realm_books[realm.book].name

    @admin.display(description="Who is there")
    def visitors(self, realm: Realm) -> str:
        return listed(map(str, Character.objects.filter(realm=realm).order_by("position"))) or "Nobody"

    def moves(self, realm: Realm) -> str:
        moves = moves_of([realm], library_of(realm.campaign))[realm.id]
        return listed(move.name if move.unlocked else f"{move.name} (locked)" for move in moves) or "None"

    def improvements_taken(self, realm: Realm) -> str:
        return "; ".join(each.name for each in realm.improvements.order_by("position")) or "None yet"
