"""What somebody with the link can ask for."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse

from campaigns.characters.models import Character
from campaigns.characters.portrait_files import read_portrait
from campaigns.core.models import Game
from campaigns.display.heroine import story_on_display
from campaigns.display.links import onlooker
from campaigns.display.midsummer import table_on_display
from campaigns.display.reading import current
from campaigns.display.shapes import Display
from campaigns.safety.models import Pause
from common.database import snapshot


def get_display(request: HttpRequest, code: str) -> Display:
    """What a TV shows. It takes a display link's code, and no account."""
    with snapshot():
        viewer = onlooker(request, code)
        campaign = viewer.campaign
        midsummer = campaign.game == Game.MIDSUMMER
        return Display(
            seq=campaign.seq,
            name=campaign.name,
            game=Game(campaign.game),
            paused=bool(current(viewer, Pause)),
            table=table_on_display(viewer, code) if midsummer else None,
            story=None if midsummer else story_on_display(viewer),
        )


def get_display_portrait(request: HttpRequest, code: str, id: UUID) -> object:
    """A character's portrait, in WebP."""
    picture = read_portrait(onlooker(request, code).get(Character, id))
    return HttpResponse(picture, content_type="image/webp", headers={"Cache-Control": "private, no-cache"})
