"""The `fablekeep` command: Django's own, with `--data` taken early, since the settings depend on it."""

import argparse
import os
import sys
from importlib import import_module
from importlib.metadata import version

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from fablekeep.data import data_folder


def main() -> None:
    early = argparse.ArgumentParser(prog="fablekeep", add_help=False, allow_abbrev=False)
    early.add_argument("--data")
    known, rest = early.parse_known_args()
    if rest == ["--version"]:
        print(version("fablekeep"))
        return
    if known.data:
        os.environ["FABLEKEEP_DATA"] = known.data
    try:
        data_folder()
    except OSError as error:
        sys.exit(f"Cannot keep data in {error.filename}: {error.strerror}. Try another --data folder.")
    try:
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    execute_from_command_line(["fablekeep", *rest])
