"""The group whose members edit the shared catalog."""

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission

CURATORS = "Curators"


def appoint_curators() -> None:
    """Run after each migration, so that the group covers any new section. Entries are never deleted."""
    create_permissions(apps.get_app_config("catalog"), verbosity=0)
    group, _ = Group.objects.get_or_create(name=CURATORS)
    permissions = Permission.objects.filter(content_type__app_label="catalog")
    group.permissions.add(*permissions.exclude(codename__startswith="delete_"))
