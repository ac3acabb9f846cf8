from campaigns.core.models import Game
from campaigns.core.viewers import Viewer
from campaigns.timeline.company import weave_company
from campaigns.timeline.loom import Loom, Timeline
from campaigns.timeline.menaces import weave_menaces
from campaigns.timeline.tales import weave_tales


def get_timeline(viewer: Viewer) -> Timeline:
    """Every session, with who was there and its turning points. What was undone is left out."""
    loom = Loom(viewer)
    if viewer.campaign.game == Game.HEROINE:
        weave_tales(loom)
    else:
        weave_company(loom)
        weave_menaces(loom)
    return loom.woven()
