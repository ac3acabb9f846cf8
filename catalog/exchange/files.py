"""A file on its way in or out."""

from base64 import b64decode
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from bs4.dammit import UnicodeDammit
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from pydantic import Field

from catalog.exchange.reports import unreadable
from common.refusals import Malformed, TooLarge
from common.shapes import Flag, Input

MOST_BYTES = 2 * 1024 * 1024
MOST_ENTRIES = 2000
MEDIA_TYPES = {
    "yaml": "application/yaml; charset=utf-8",
    "json": "application/json",
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class Encoding(StrEnum):
    """Nothing in a file tells these apart, so any but the first has to be asked for."""

    WESTERN = "windows-1252"
    CENTRAL_EUROPEAN = "windows-1250"
    CYRILLIC = "windows-1251"
    GREEK = "windows-1253"
    TURKISH = "windows-1254"
    HEBREW = "windows-1255"
    ARABIC = "windows-1256"
    BALTIC = "windows-1257"
    JAPANESE = "cp932"
    CHINESE = "gb18030"
    KOREAN = "cp949"
    MACINTOSH = "mac-roman"
    DOS = "cp850"


@dataclass(frozen=True)
class Upload:
    content: bytes
    encoding: Encoding | None = None

    def __post_init__(self) -> None:
        if len(self.content) > MOST_BYTES:
            raise TooLarge(MOST_BYTES, "A file to import")
        if not self.content.strip():
            raise unreadable("It is empty")

    def text(self, expected: str) -> tuple[str, list[str]]:
        """With a note, if its encoding had to be assumed."""
        read = UnicodeDammit(self.content, user_encodings=["utf-8", self.encoding or Encoding.WESTERN])
        text, encoding = read.unicode_markup or "", read.original_encoding or "utf"
        if "\0" in text or read.contains_replacement_characters:
            raise unreadable(f"It is not text that can be read. Save it as {expected}, in UTF-8")
        if encoding.startswith("utf") or encoding == self.encoding:
            return text, []
        return text, [f"The file was read as {encoding}. If any letters look wrong, choose another encoding."]


class FileInBase64(Input):
    file: Annotated[str, Field(min_length=1)]
    """The file, in base64."""

    def content(self) -> bytes:
        try:
            return b64decode("".join(self.file.split()), validate=True)
        except ValueError:
            raise Malformed({"file": "Send the file in base64"}) from None


class FileToImport(FileInBase64):
    encoding: Encoding | None = None
    """For text that is not Unicode. Left out, it is Western."""
    preview: Flag = False
    """Reply with the result, but change nothing."""

    def upload(self) -> Upload:
        return Upload(self.content(), self.encoding)


@dataclass(frozen=True)
class Download:
    name: str
    content: bytes

    @property
    def media_type(self) -> str:
        return MEDIA_TYPES[self.name.rpartition(".")[2]]

    def response(self) -> HttpResponse:
        headers = {
            "Content-Disposition": content_disposition_header(True, self.name),
            "Cache-Control": "private, no-store",
        }
        return HttpResponse(self.content, content_type=self.media_type, headers=headers)
