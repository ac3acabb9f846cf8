"""A clock's card has a place for each hour, so that it cannot hold two events at one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from django import forms

from campaigns.adversaries.admin.cards import Card, line, switch
from campaigns.adversaries.models import Clock, ClockEvent
from campaigns.chronicle.pen import Pen
from campaigns.core.rows import Row
from campaigns.prep.saving import run_action
from common.shapes import LINE_LENGTH
from common.words import counted, listed
from rules.midsummer.clocks import MIDNIGHT, QUARTER, Event, find_loop, oclock

HOURS = range(1, MIDNIGHT + 1)
HINTS = {3: "The first sign", 6: "Halfway there", 9: "Almost too late", MIDNIGHT: "It comes to pass"}
LINKS = (*(f"waits_{hour}" for hour in HOURS), "advances")


class Hour(NamedTuple):
    number: int
    text: forms.BoundField
    waits: forms.BoundField
    fired: bool


def _numbers(label: str, choices: list[tuple[int, str]], usual: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, required=False, empty_value=usual, initial=usual
    )


class ClockCard(Card):
    kind = "clocks"
    hour = _numbers("The hand is at", [(hour, oclock(hour).capitalize()) for hour in (0, *HOURS)], 0)
    revealed = switch("Revealed")
    advances = forms.ChoiceField(label="Its midnight advances", required=False)
    advances_by = _numbers("By", [(hour, counted(hour, "hour")) for hour in HOURS], QUARTER)

    class Meta:
        model = Clock
        fields = ("name", "hour")
        labels = {"name": "Name of the clock"}
        widgets = {"name": forms.TextInput({"placeholder": "The long winter"})}

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.events = {} if self.is_new else {event.hour: event for event in self.instance.events.all()}
        for hour in HOURS:
            at = f"At {oclock(hour)}"
            text = forms.CharField(label=at, max_length=LINE_LENGTH, required=False)
            text.widget = line(HINTS.get(hour, ""))
            self.fields[f"at_{hour}"] = text
            self.fields[f"waits_{hour}"] = forms.ChoiceField(label=f"{at}, waits for", required=False)
        for hour, event in self.events.items():
            self.initial |= {f"at_{hour}": event.text, f"waits_{hour}": str(event.waits_for_id or "")}
        if last := self.events.get(MIDNIGHT):
            self.initial |= {"advances": str(last.advances_id or ""), "advances_by": last.advances_by}
        self.offer({})

    def offer(self, clocks: Mapping[str, str]) -> None:
        """The names of the clocks that it can be linked to, by their keys."""
        others = [(key, name) for key, name in clocks.items() if key != self.key]
        for name in LINKS:
            field: Any = self.fields[name]
            field.choices = [("", "No other clock"), *others]
            field.widget.attrs["data-link"] = True
            field.error_messages["invalid_choice"] = "That clock is gone. Pick another, or none."

    def hours(self) -> Iterator[Hour]:
        for hour in HOURS:
            fired = hour in self.events and self.events[hour].fired
            yield Hour(hour, self[f"at_{hour}"], self[f"waits_{hour}"], fired)

    def clean(self) -> None:
        for name, hour in zip(LINKS, (*HOURS, MIDNIGHT), strict=True):
            # Clearing an event takes its links with it. A new link with no event would be lost.
            if self.cleaned_data.get(f"at_{hour}") == "" and self.cleaned_data.get(name):
                if name in self.changed_data:
                    self.add_error(f"at_{hour}", "Say what happens then, since it is linked to a clock.")
                self.cleaned_data[name] = ""

    def links(self) -> dict[str, str]:
        return {name: key for name in LINKS if (key := self.cleaned_data.get(name))}

    def save_to(self, pen: Pen, **owners: Row | None) -> None:
        self.put(pen, self.values("name", "hour", "revealed"), **owners)
        # Old links go first, or turning one around would make a loop for a moment.
        for hour, event in self.events.items():
            if f"waits_{hour}" in self.changed_data or not self.cleaned_data[f"at_{hour}"]:
                event.change(waits_for=None)
            if "advances" in self.changed_data or not self.cleaned_data[f"at_{hour}"]:
                event.change(advances=None)

    def save_events(self, pen: Pen, clocks: Mapping[str, Clock]) -> None:
        """Once every clock is there to be linked to."""
        typed = self.cleaned_data
        for hour in HOURS:
            event, names = self.events.get(hour), [f"at_{hour}", f"waits_{hour}"]
            values = {"text": typed[f"at_{hour}"], "waits_for": clocks.get(typed[f"waits_{hour}"])}
            if hour == MIDNIGHT:
                names += ["advances", "advances_by"]
                values |= {"advances": clocks.get(typed["advances"]), "advances_by": typed["advances_by"]}
            if event is None:
                if values["text"]:
                    run_action(pen, "create-event", values | {"clock": self.instance, "hour": hour})
            elif not values["text"]:
                run_action(pen, "delete-event", {}, event.id)
            elif self.values(*names):
                run_action(pen, "update-event", values, event.id)


def mark_loop(cards: Sequence[ClockCard], elsewhere: Iterable[ClockEvent], names: Mapping[str, str]) -> None:
    """Puts an error on each of these cards' links that is part of a loop."""
    links: list[tuple[str, Event[str]]] = [
        (
            str(event.clock_id),
            Event(event.hour, waits_for=_key(event.waits_for_id), advances=_key(event.advances_id)),
        )
        for event in elsewhere
    ]
    for card in cards:
        for name, other in card.links().items():
            if other in names:
                link = Event(MIDNIGHT, advances=other) if name == "advances" else Event(1, waits_for=other)
                links.append((card.key, link))
    loop = find_loop(links)
    steps = set(zip(loop, [*loop[1:], *loop[:1]], strict=True))
    complaint = (
        f"That makes a loop: {listed(names[key] for key in names if key in loop)} would each have to "
        "strike midnight first. Take one of the links away."
    )
    for card in cards:
        for name, other in card.links().items():
            if ((card.key, other) if name == "advances" else (other, card.key)) in steps:
                card.add_error(name, complaint)


def _key(id: object) -> str | None:
    return str(id) if id else None
