"""Pages become HTML as one viewer may read them, and their links turn to one another."""

import re
from collections.abc import Iterator, Sequence

from campaigns.book.pages import Page
from campaigns.book.shapes import BookPage, BookPassage
from campaigns.characters.models import Portrayed
from campaigns.characters.portrait_files import portrait_url
from campaigns.core.kinds import KINDS
from campaigns.core.rows import Audience, Row
from campaigns.core.viewers import Viewer
from campaigns.journal.markdown import to_html
from campaigns.journal.models import Handout

ANCHOR = "#page-"
# Nobody's text can match it, since the renderer escapes their angle brackets.
MENTION = re.compile(r'(<a class="mention[^"]*") href="[^"]*/([0-9a-f-]{36})"')


def bound(pages: Sequence[Page], viewer: Viewer) -> list[BookPage]:
    """Give them all at once: a link to anything else is left as words."""
    homes = {str(row.id): page.id for page in pages for row in page.holds} | {
        page.id: page.id for page in pages
    }

    def inward(link: re.Match[str]) -> str:
        return f'{link[1]} href="{ANCHOR}{homes[link[2]]}"' if link[2] in homes else link[1]

    texts = [passage.text for page in pages for passage in page.passages]
    html = (MENTION.sub(inward, each) for each in to_html(texts, viewer))
    return [_page(page, html) for page in pages]


def _page(page: Page, html: Iterator[str]) -> BookPage:
    row = page.of
    kind = KINDS[type(row)].name if isinstance(row, Row) else row
    return BookPage(
        id=page.id,
        kind=kind,
        label=page.label,
        title=page.title,
        aside=page.aside,
        secret=isinstance(row, Row) and row.audience != Audience.TABLE,
        emblem=page.emblem,
        picture_url=portrait_url(row, kind) if isinstance(row, Portrayed) else None,
        picture_size=[row.width, row.height] if isinstance(row, Handout) else None,
        played_at=page.played_at,
        passages=[
            BookPassage(heading=each.heading, aside=each.aside, html=next(html), clock=each.clock)
            for each in page.passages
        ],
    )
