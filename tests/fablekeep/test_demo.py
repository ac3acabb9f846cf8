from django.utils import timezone

from campaigns.adversaries.lacks import lacks_of
from campaigns.adversaries.models import Adversary
from campaigns.characters.models import Character, KnownMove
from campaigns.core.library import library_of
from campaigns.core.models import Campaign
from campaigns.recaps.models import Recap
from campaigns.table.models import Prompt
from fablekeep.demo import demo_invites
from tests.cast import Device

STATS = ("courage", "brawn", "cunning", "wisdom")


def stats_of(sheet):
    return [getattr(sheet, stat) for stat in STATS]


def test_the_demos_characters_have_stat_lines_from_their_storybooks(db):
    demo_invites()
    storybooks = library_of(Campaign.objects.get(game="midsummer")).storybooks
    assert Character.objects.count() == 3
    for character in Character.objects.all():
        assert stats_of(character) in map(stats_of, storybooks[character.storybook].stat_lines)


def test_the_demos_characters_have_their_starting_moves(db):
    demo_invites()
    moves = {pc.storybook: KnownMove.objects.filter(character=pc).count() for pc in Character.objects.all()}
    assert moves == {"domestic-animal": 2, "princess": 3, "hero": 2}
    assert list(Prompt.objects.values_list("kind", "answered")) == [("improvement", True)]


def test_the_demos_have_weekly_sessions_behind_them_each_with_a_recap(db):
    demo_invites()
    for game, played in ("midsummer", 3), ("heroine", 2):
        recaps = Recap.objects.filter(campaign__game=game).order_by("number")
        assert [(timezone.now() - each.session.ended_at).days / 7 for each in recaps] == [3, 2, 1][-played:]
        assert all("\n> " in each.body for each in recaps)


def test_asking_for_the_demo_again_gives_the_same_campaigns_and_links(db):
    assert demo_invites() == demo_invites()
    assert Campaign.objects.count() == 2


def test_the_demo_has_two_adversaries_who_lack_nothing(db):
    demo_invites()
    assert lacks_of(list(Adversary.objects.all())) == [[], []]


def test_the_heroine_links_lead_to_a_finished_tale_and_a_challenge_that_is_ready_to_face(db):
    narrator, player = Device(), Device()
    for device, code in zip((narrator, player), demo_invites()["Heroine"].values(), strict=True):
        device.campaign = device.post("/join/", code=code)["campaign"]
    told, telling = player.rows("stories")
    assert (told["phase"], telling["phase"], telling["heroine"]) == ("ended", "challenge", told["heroine"])
    assert len(player.get(f"stories/{told['id']}/tale/")["parts"]) == 5
    assert (len(narrator.rows("story-secrets")), len(player.rows("story-secrets"))) == (4, 2)
    player.act("face-challenge", move="be-heroic")
    narrator.act("end-chapter")
