from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin as DjangoGroupAdmin
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.contrib.auth.models import Group, Permission
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from knox.models import AuthToken
from unfold.admin import ModelAdmin
from unfold.forms import AdminPasswordChangeForm, AuthenticationForm, UserChangeForm, UserCreationForm
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget

from accounts.closing import CLOSED
from accounts.models import User
from common.admin import MissingIsNotFound
from common.refusals import TooOften


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That username or password is wrong.",
    }

    def confirm_login_allowed(self, user: Any) -> None:
        """No staff flag is needed: the site decides what each user may open."""

    def clean(self) -> Any:
        try:
            return super().clean()
        except TooOften as refusal:
            raise ValidationError(refusal.detail) from None


admin.site.login_form = SignInForm
admin.site.unregister([Group, AuthToken])


class TickedOff:
    """Boxes to tick, since Django's two lists with arrows between are hard to work on a phone."""

    filter_horizontal = ()

    def formfield_for_manytomany(self, db_field: Any, request: Any, **kwargs: Any) -> Any:
        field = db_field.formfield(widget=UnfoldAdminCheckboxSelectMultipleWidget, help_text="")
        if db_field.related_model is Permission:
            # A campaign's rows go with its seats, so their permissions would grant nothing.
            field.queryset = Permission.objects.filter(
                content_type__app_label__in=["accounts", "auth", "catalog"]
            )
            field.label_from_instance = lambda permission: permission.name
        return field


@admin.register(User)
class UserAdmin(MissingIsNotFound, TickedOff, DjangoUserAdmin[User], ModelAdmin):  # type: ignore[misc]
    form = UserChangeForm
    add_form = UserCreationForm
    change_password_form = AdminPasswordChangeForm
    icon = "person"
    blurb = "Accounts. Put somebody in Curators to let them edit the catalog."
    list_display = ["username", "is_guest", "is_staff", "is_active", "last_login"]
    list_filter = ["is_guest", "is_staff", "is_active", "groups"]
    search_fields = ["username"]
    readonly_fields = ["is_guest", "last_login", "date_joined"]
    fieldsets = [
        (None, {"fields": ["username", "password", "is_guest", "last_login", "date_joined"]}),
        ("Permissions", {"fields": ["is_active", "is_staff", "is_superuser", "groups"]}),
    ]

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).exclude(username__startswith=CLOSED)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        # Refusing to delete would list the seats in the way, and those are no business of the site's staff.
        return False


@admin.register(Group)
class GroupAdmin(MissingIsNotFound, TickedOff, DjangoGroupAdmin, ModelAdmin):  # type: ignore[misc]
    blurb = "What each group may do."
