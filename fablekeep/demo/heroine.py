"""The sample Heroine campaign: one story told to its end, and another that waits for its heroine to roll."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple
from uuid import UUID

from accounts.users import create_guest
from campaigns.chronicle.models import UndoBy
from campaigns.chronicle.pen import writing
from campaigns.core.models import Game, Seat
from campaigns.table.founding import NewCampaign, found_campaign
from campaigns.table.seats import add_seat
from fablekeep.demo import journal
from fablekeep.demo.acting import act_as
from fablekeep.demo.weeks import a_week_passes

ODILE = {
    "name": "Odile",
    "age": 9,
    "look": "A raincoat two sizes too big, with a pencil in every pocket",
    "home": "The flat over her father's clock shop",
    "struggle": "She knows the answer, and never dares to say it",
}
SNAIL = {
    "name": "Postmaster Winkle",
    "look": "A snail with a brass letter slot in his shell",
    "talent": "Can deliver anything to anybody",
    "flaw": "Cannot say which year it will arrive",
    "reason": "She walks slowly enough to chat",
    "trouble": "He has a birthday card for somebody who is now ninety",
}
HEN = {
    "name": "Gale",
    "look": "A tin hen who used to be a weathervane",
    "talent": "Can point to whatever is coming",
    "flaw": "Has to spin round whenever anybody sighs",
    "reason": "She carries a little can of oil",
    "trouble": "Rusted stiff, facing north",
}
SCARF = {
    "name": "Muffle",
    "look": "A lost scarf, eleven feet long and very affectionate",
    "talent": "Can be a rope, a hammock or a hug",
    "flaw": "Is ticklish all the way along",
    "reason": "She looked cold",
    "trouble": "Tied in a knot, and cannot remember what it was a reminder of",
}


class Player(NamedTuple):
    campaign: UUID
    seat: UUID
    does: Callable[..., Any]


def play() -> UUID:
    user = create_guest()
    founding = NewCampaign(name="Odile and the Land of Later", game=Game.HEROINE, host_name="Host")
    campaign = found_campaign(user, founding, demo=True).id
    host = Player(campaign, Seat.objects.get(campaign=campaign).id, partial(act_as, user, campaign))
    players = [_seat(campaign, f"Player {number}") for number in ("one", "two", "three")]
    first, snail = _the_stolen_saturday(host, *players)
    journal.write_heroine(host.does)
    _stop_for_the_night(host)
    _the_unfinished_song(first, snail, host, *players)
    return campaign


def _seat(campaign: UUID, name: str) -> Player:
    user = create_guest()
    with writing(campaign, "join", undo_by=UndoBy.HOST) as pen:
        pen.seat = add_seat(pen, name, user=user)
        pen.say(f"{name} joins the table.")
        return Player(campaign, pen.seat.id, partial(act_as, user, campaign))


def _stop_for_the_night(host: Player) -> None:
    host.does("end-session")
    a_week_passes(host.campaign)


def _the_stolen_saturday(host: Player, odile: Player, winkle: Player, gale: Player) -> tuple[Any, UUID]:
    story = host.does(
        "start-story",
        seats=[odile.seat, winkle.seat, gale.seat, host.seat],
        title="The Stolen Saturday",
        hope="Saturday comes back, and stays all day",
        heroine=ODILE,
        world={"name": "The Land of Later", "description": "Everything that anybody puts off ends up there."},
        antagonist={"name": "Baron Presently", "look": "A long gray yawn of a man, in a dressing gown"},
    )
    host.does("choose-theme", theme="fear")
    host.does("plot", text="To keep every Saturday in his cellar until he felt like getting up")
    odile.does(
        "narrate",
        topic="everyday-conflict",
        text="On Friday the teacher asked what seven eights were, and Odile told her shoes.",
    )
    host.does(
        "open-the-gateway",
        way_in="magical-threat",
        text="When she woke it was Sunday. Somebody had taken Saturday, and left the grandfather clock ajar.",
    )
    snail = winkle.does("introduce-companion", **SNAIL).id
    gale.does("introduce-companion", **HEN)

    host.does(
        "begin-chapter",
        title="The Unwashed Sea",
        text="The road ended at a sea of dishes, all left to soak. The ferryman said, “In a minute.”",
    )
    winkle.does("help-the-heroine", text="Postmaster Winkle stuck a stamp on her, which made her urgent.")
    gale.does("get-in-trouble", dice=[2, 3], text="Then the ferryman sighed, and Gale spun off the jetty.")
    host.does("announce-challenge", text="Somebody would have to ask him again, and louder.")
    odile.does(
        "face-challenge",
        move="be-heroic",
        dice=[2, 4],
        text="She asked. It came out as a squeak, and they had to cross in a gravy boat. But she asked.",
    )
    gale.does("remember", text="A gravy boat is a perfectly good boat.")
    host.does("end-chapter")
    _stop_for_the_night(host)

    host.does(
        "begin-chapter",
        title="The Forest of Thank-You Letters",
        text="Every leaf began “Dear Aunt” and went no further.",
    )
    host.does("feature-the-antagonist", text="Baron Presently rode by in his bed, and told them to give up.")
    host.does("injure", seat=odile.seat, text="Cannot speak without yawning")
    gale.does("help-the-heroine", text="Gale pointed her beak at the one path that was going anywhere.")
    winkle.does("get-in-trouble", dice=[5, 5], text="Postmaster Winkle tried to collect the entire forest.")
    host.does("announce-challenge", text="The branches closed in, rustling to be finished.")
    odile.does(
        "face-challenge",
        move="take-a-chance",
        dice=[4, 5],
        text="She took out all her pencils, and wrote “Love, Odile” until the trees stood aside.",
    )
    host.does("end-chapter")

    host.does(
        "begin-chapter",
        title="The Cellar",
        text="Under the Baron's castle lay a thousand Saturdays, corked up and faintly sunny.",
    )
    winkle.does("help-the-heroine")
    gale.does("help-the-heroine", text="Gale crowed, for the first time in her life.")
    host.does(
        "announce-challenge",
        text="“They go free,” said the Baron, “if anybody can tell me the best time to begin. Speak up.”",
    )
    odile.does(
        "face-challenge",
        move="be-heroic",
        dice=[6, 3],
        text="“NOW,” said Odile, and every cork in the cellar popped.",
    )
    winkle.does("remember", text="We all shouted it with her, and the dog left the room.")
    host.does("end-chapter")

    host.does("conclude")
    odile.does("judge-heroism", verdict="very")
    host.does("judge-success", verdict="very")
    winkle.does("tell-conclusion", text="All over the Land of Later, people were getting round to things.")
    winkle.does("tell-conclusion", text="Postmaster Winkle sent her home first class, in time for breakfast.")
    odile.does("tell-conclusion", text="On Monday she put up her hand. “Fifty-six,” she told the whole room.")
    return story, snail


def _the_unfinished_song(
    first: Any, snail: UUID, host: Player, odile: Player, winkle: Player, muffle: Player
) -> None:
    host.does(
        "start-story",
        seats=[odile.seat, winkle.seat, muffle.seat, host.seat],
        title="The Unfinished Lullaby",
        hope="Everybody gets a good night's sleep",
        returning_heroine=first.heroine,
        returning_world=first.world,
        antagonist={"name": "Madam Five-More-Minutes", "look": "An owl in nine pairs of reading glasses"},
    )
    host.does("choose-theme", theme="temptation")
    host.does("plot", text="To hide the last line of every lullaby, so that nobody ever has to go to bed")
    host.does(
        "open-the-gateway",
        way_in="rabbit-chase",
        text="A postcard came, marked HELP and three years late, and scuttled into the grandfather clock.",
    )
    winkle.does("introduce-companion", returning=snail)
    muffle.does("introduce-companion", **SCARF)

    host.does(
        "begin-chapter",
        title="The Town That Was Still Up",
        text="Nobody had slept for a month. The baker was buttering the cat.",
    )
    winkle.does("get-in-trouble", dice=[3, 3], text="Postmaster Winkle was mistaken for a cinnamon bun.")
    muffle.does("help-the-heroine", text="Muffle wound gently round the crossest of the babies.")
    host.does("announce-challenge", text="The mayor had seen the thief, but was too tired to think.")
    odile.does(
        "face-challenge",
        move="be-successful",
        dice=[3, 2],
        text="She shook him by the chain until he remembered, and felt bad about it afterward.",
    )
    host.does("end-chapter")

    host.does(
        "begin-chapter",
        title="The Library of Just One More Page",
        text="There were pillows on every shelf, and each book stopped at the most exciting part.",
    )
    winkle.does("help-the-heroine", text="Postmaster Winkle left a silver trail to the way out.")
    muffle.does("get-in-trouble", dice=[4, 2], text="Muffle was borrowed as a bookmark, and got the giggles.")
    host.does(
        "announce-challenge",
        text="The last line lay on the top shelf. So did the only book in the world about Odile.",
    )
