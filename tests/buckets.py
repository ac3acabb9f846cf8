"""A storage that has only what every Django storage must: no paths, no folders, and no writing in place."""

from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote, unquote

from django.core.files.base import ContentFile
from django.core.files.storage import Storage


class Bucket(Storage):
    def __init__(self, kept_in):
        self.kept_in = Path(kept_in)

    def _file(self, name):
        return self.kept_in / quote(name, safe="")

    def _open(self, name, mode):
        assert mode == "rb"
        return ContentFile(self._file(name).read_bytes(), name)

    def _save(self, name, content):
        self._file(name).write_bytes(b"".join(content.chunks()))
        return name

    def delete(self, name):
        self._file(name).unlink(missing_ok=True)

    def exists(self, name):
        return self._file(name).exists()

    def size(self, name):
        return self._file(name).stat().st_size

    def get_modified_time(self, name):
        return datetime.fromtimestamp(self._file(name).stat().st_mtime, UTC)

    def listdir(self, path):
        names = (unquote(file.name).rpartition("/") for file in self.kept_in.iterdir())
        return [], [name for folder, _, name in names if folder == path]
