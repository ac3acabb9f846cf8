from uuid import UUID, uuid4

from campaigns.core.models import Seat
from common.prepared import prepared, varying


def test_a_prepared_query_is_built_once_and_answers_for_whichever_ids_it_is_given(table):
    built = []

    @prepared
    def seats(campaign, ids, role):
        built.append(role)
        return Seat.objects.filter(campaign=campaign, id__in=ids, role=role).order_by("position")

    campaign = UUID(table.id)
    narrator, player, other = (UUID(device.seat) for device in (table.narrator, table.player, table.other))

    assert [seat.name for seat in seats(campaign, (other, player), "player")] == ["Player", "Other"]
    assert [seat.id for seat in seats(campaign, (narrator, other), "player")] == [other]
    assert seats(uuid4(), (other, player), "player") == []
    assert built == ["player"]
    assert [seat.host for seat in seats(campaign, (narrator, other), "narrator")] == [True]
    assert seats(campaign, (), "player") == []


def test_a_prepared_list_of_values_has_python_types(table):
    seat = UUID(table.player.seat)

    assert prepared(lambda id: Seat.objects.filter(id=id).values_list("away", "id"))(seat) == [(False, seat)]


def test_varying_numbers_and_words_share_one_compiled_query(table):
    built = []

    @prepared
    def names(campaign, name, least):
        built.append(name)
        return Seat.objects.filter(campaign=campaign, name=name, boons__gte=least).values_list("name")

    campaign = UUID(table.id)
    assert names(campaign, varying("Player"), varying(0)) == [("Player",)]
    assert names(campaign, varying("Other"), varying(0)) == [("Other",)]
    assert names(campaign, varying("Other"), varying(99)) == []
    assert len(built) == 1
