from typing import Annotated
from uuid import UUID

from pydantic import Field, PrivateAttr

from campaigns.characters.models import Character, CharacterDraft
from campaigns.characters.people import own_character
from campaigns.characters.portrait_files import keep_portrait
from campaigns.chronicle.actions import Laborious, action
from campaigns.chronicle.pen import Pen
from common.pictures import from_base64, small_square
from common.refusals import Conflict, Malformed
from common.shapes import Input


class Sitter(Input):
    character: UUID | None = None
    draft: UUID | None = None
    """In place of `character`, for one who is still being made."""


class NewPortrait(Sitter, Laborious):
    picture: Annotated[str, Field(min_length=1)]
    """A JPEG, PNG, WebP, GIF or HEIC file, in base64."""
    _square: bytes = PrivateAttr()

    def prepare(self) -> None:
        self._square = small_square(from_base64(self.picture))

    @property
    def square(self) -> bytes:
        return self._square


@action()
def set_portrait(pen: Pen, data: NewPortrait) -> None:
    """Give a character a picture. It is cut to a small square, and none of its metadata is kept."""
    sitter = _sitter(pen, data)
    keep_portrait(sitter, data.square)
    if isinstance(sitter, Character) and pen.edited(Character):
        pen.say(f"{sitter} sits for a portrait.")


@action()
def remove_portrait(pen: Pen, data: Sitter) -> None:
    """Take a character's picture down, so that their storybook's emblem shows again."""
    sitter = _sitter(pen, data)
    if not sitter.portrait:
        raise Conflict("no_portrait", "There is no portrait to take down.")
    sitter.change(portrait="")
    if isinstance(sitter, Character):
        pen.say(f"{pen.actor} takes down {sitter}'s portrait.")


def _sitter(pen: Pen, data: Sitter) -> Character | CharacterDraft:
    if data.character and not data.draft:
        return own_character(pen, data.character)
    if data.draft and not data.character:
        return pen.get(CharacterDraft, data.draft)
    raise Malformed({"character": "Give a character or a draft, but not both"})
