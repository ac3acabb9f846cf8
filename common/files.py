"""Files in any Django storage: a folder on this disk, or a bucket that has no folders."""

import os
from contextlib import suppress

from django.core.files import File
from django.core.files.storage import FileSystemStorage, Storage


def keep(storage: Storage, name: str, content: "File[bytes]") -> None:
    """Under exactly this name, in place of what a crash may have left, and safe from a power cut."""
    storage.delete(name)
    storage.save(name, content)
    if isinstance(storage, FileSystemStorage):
        with storage.open(name, "r+b") as file:
            os.fsync(file.fileno())


def names_in(storage: Storage, folder: str) -> list[str]:
    try:
        return [f"{folder}/{name}" for name in storage.listdir(folder)[1]]
    except FileNotFoundError:
        return []


def remove_folder(storage: Storage, folder: str) -> None:
    for name in names_in(storage, folder):
        storage.delete(name)
    with suppress(OSError):
        storage.delete(folder)
