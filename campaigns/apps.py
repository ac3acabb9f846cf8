from importlib import import_module
from pkgutil import walk_packages

from django.apps import AppConfig

SUBJECTS = (
    "core",
    "chronicle",
    "prep",
    "table",
    "characters",
    "homebrew",
    "rolls",
    "bargains",
    "adversaries",
    "imports",
    "highlights",
    "world",
    "safety",
    "diary",
    "journal",
    "play",
    "realms",
    "stories",
    "display",
    "recaps",
    "timeline",
    "search",
    "bin",
)


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        # Kinds, actions and jobs declare themselves on import, and the outlets are built from them.
        for subject in SUBJECTS:
            package = import_module(f"campaigns.{subject}")
            names = [module.name for module in walk_packages(package.__path__, f"{package.__name__}.")]
            # Shapes come first, since an action that gives a row needs its kind.
            for name in sorted(names, key=lambda name: not name.endswith(".shapes")):
                import_module(name)
