"""What the book holds, and through whose eyes it is read."""

from collections.abc import Iterator
from itertools import islice
from uuid import UUID

from campaigns.adversaries.models import Adversary
from campaigns.book import appendices, tales
from campaigns.book.adversaries import adversaries_of, schemes_of, sheet
from campaigns.book.binding import bound
from campaigns.book.cast import cast_of
from campaigns.book.chapters import chapters_of
from campaigns.book.pages import Part, in_order
from campaigns.book.shapes import Book, BookPage, BookPart, Edition
from campaigns.core.models import Game, Role, Seat
from campaigns.core.viewers import Viewer
from common.shapes import Input
from common.words import listed


class WhichEdition(Input):
    edition: Edition = Edition.PLAYERS
    """The narrator's edition is for the narrator alone."""


def get_book(viewer: Viewer, data: WhichEdition) -> Book:
    """The campaign as a book. The players' edition holds only what the whole table may see."""
    return gather(reader_of(data.edition, viewer))


def get_adversary_sheet(viewer: Viewer, id: UUID) -> BookPage:
    """An adversary, with their methods, cast, stakes and clocks, as a page to print."""
    adversary = viewer.get(Adversary, id)
    return bound([sheet(schemes_of(viewer), adversary)], viewer)[0]


def reader_of(edition: Edition, viewer: Viewer) -> Viewer:
    """An edition is the same whoever prints it, so it is read from a seat that is nobody's."""
    if edition is Edition.PLAYERS:
        return Viewer(viewer.campaign, None)
    viewer.must_narrate("open the narrator's edition")
    return Viewer(viewer.campaign, Seat(role=Role.NARRATOR))


def gather(reader: Viewer) -> Book:
    campaign = reader.campaign
    game = _midsummer if campaign.game == Game.MIDSUMMER else _heroine
    parts = [part for part in game(reader) if part.pages]
    pages = iter(bound([page for part in parts for page in part.pages], reader))
    return Book(
        campaign=campaign.id,
        title=campaign.name,
        game=Game(campaign.game),
        tellers=f"As told by {listed(seat.name for seat in in_order(reader, Seat))}",
        left_out=_left_out(reader),
        parts=[
            BookPart(title=part.title, kind=part.kind, pages=list(islice(pages, len(part.pages))))
            for part in parts
        ],
    )


def _midsummer(reader: Viewer) -> Iterator[Part]:
    yield from cast_of(reader)
    yield chapters_of(reader)
    yield appendices.world_of(reader)
    yield appendices.realms_of(reader)
    yield from appendices.journal_of(reader)
    yield appendices.debts_of(reader)
    yield appendices.questions_of(reader)
    yield from adversaries_of(reader)


def _heroine(reader: Viewer) -> Iterator[Part]:
    yield tales.troupe_of(reader)
    yield tales.tales_of(reader)
    yield chapters_of(reader)
    yield tales.worlds_of(reader)
    yield from appendices.journal_of(reader)
    yield tales.secrets_of(reader)


def _left_out(reader: Viewer) -> list[str]:
    """The same whether or not there are any, since even a count would be a secret."""
    seated = reader.seat is not None and not reader.seat._state.adding
    return [
        "Other people's private notes." if seated else "Everybody's private notes.",
        *([] if reader.narrates else ["The narrator's secrets."]),
        "The chronicle, the rolls, earlier versions of notes, and whatever was thrown away.",
        "The text of the rules, and sessions that have no recap yet.",
    ]
