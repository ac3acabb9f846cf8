import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.midsummer.clocks import Clock, Event, Tick, advance, find_loop

QUARTERS = tuple(Event(hour) for hour in (12, 3, 9, 6))


@pytest.mark.parametrize(
    ("hours", "hour", "fired"), [(2, 2, ()), (3, 3, (3,)), (10, 10, (3, 6, 9)), (40, 12, (3, 6, 9, 12))]
)
def test_each_event_passed_fires_in_order(hours, hour, fired):
    assert advance({"a": Clock(0, QUARTERS)}, "a", hours) == [Tick("a", 0, hour, fired)]


def test_the_hand_stops_just_short_of_an_event_that_waits():
    clocks = {"a": Clock(0, (Event(3), Event(9, waits_for="b"), Event(12))), "b": Clock(11)}
    assert advance(clocks, "a", 12) == [Tick("a", 0, 8, (3,), waits_for="b")]
    assert advance(clocks | {"b": Clock(12)}, "a", 12) == [Tick("a", 0, 12, (3, 9, 12))]


def test_an_event_that_waits_behind_the_hand_never_turns_it_back():
    clocks = {"a": Clock(7, (Event(3, waits_for="b"),)), "b": Clock()}
    assert advance(clocks, "a", 1) == [Tick("a", 7, 7, (), waits_for="b")]


def test_midnights_cascade_and_release_what_waited_for_them():
    clocks = {
        "arms": Clock(9, (Event(12, advances="army", advances_by=6),)),
        "army": Clock(8, (Event(9, waits_for="arms"), Event(12, advances="war"))),
        "war": Clock(0, QUARTERS),
    }
    assert advance(clocks, "arms", 3) == [
        Tick("arms", 9, 12, (12,)),
        Tick("army", 8, 12, (9, 12), set_off_by="arms"),
        Tick("war", 0, 3, (3,), set_off_by="army"),
    ]


def test_a_midnight_does_not_move_a_stopped_clock():
    clocks = {"a": Clock(11, (Event(12, advances="b"),)), "b": Clock(stopped=True)}
    assert [tick.clock for tick in advance(clocks, "a", 1)] == ["a"]


@pytest.mark.parametrize(
    ("links", "loop"),
    [
        ([("a", "waits_for", "a")], "a"),
        ([("a", "advances", "b"), ("b", "advances", "a")], "ab"),
        ([("a", "waits_for", "b"), ("b", "waits_for", "c"), ("c", "waits_for", "a")], "abc"),
        ([("a", "waits_for", "b"), ("a", "advances", "b")], "ab"),
        ([("a", "waits_for", "b"), ("b", "advances", "a")], ""),
        ([("a", "advances", "b"), ("a", "waits_for", "c"), ("b", "waits_for", "c")], ""),
    ],
)
def test_loops_are_found(links, loop):
    assert sorted(find_loop((clock, Event(12, **{link: other})) for clock, link, other in links)) == list(
        loop
    )


KEYS = st.sampled_from("abc")
EVENTS = st.builds(
    Event, st.integers(1, 12), st.just(False), st.none() | KEYS, st.none() | KEYS, st.integers(1, 12)
)
CLOCKS = st.builds(Clock, st.integers(0, 12), st.lists(EVENTS, unique_by=lambda event: event.hour).map(tuple))


@given(st.fixed_dictionaries(dict.fromkeys("abc", CLOCKS)), st.integers(1, 12))
def test_however_clocks_are_linked_hands_go_forward_and_no_event_fires_twice(clocks, hours):
    ticks = advance(clocks, "a", hours)
    fired = [(tick.clock, hour) for tick in ticks for hour in tick.fired]
    assert len(fired) == len(set(fired))
    for tick in ticks:
        assert tick.start <= tick.hour <= 12
        assert list(tick.fired) == sorted(hour for hour in tick.fired if hour <= tick.hour)
