"""What a scene changed, as sentences. Only the net of it is told: a ring lost and found again is no news."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from campaigns.adversaries.models import ClockEvent, Stake
from campaigns.bargains.models import Debt, DebtStatus
from campaigns.characters.models import Character, Improvement, Item, Npc, Person
from campaigns.chronicle.models import Change
from campaigns.core.rows import Audience, Row, fetch
from campaigns.diary.models import OpenQuestion, Relationship
from campaigns.journal.links import link_to, quote_of
from campaigns.journal.markdown import escaped
from campaigns.journal.models import Handout
from campaigns.play.models import Figment
from campaigns.realms.models import Realm, RealmImprovement
from campaigns.recaps.sitting import Beat, Setting
from campaigns.recaps.words import sentence_of, who
from catalog.schema.base import Span
from common.words import listed

MANY = "\0"
SETTLED = {
    DebtStatus.KEPT.value: "{debtor} kept a promise to {creditor}",
    DebtStatus.BROKEN.value: "{debtor} broke a promise to {creditor}",
    DebtStatus.FORGIVEN.value: "{debtor} was let off a promise to {creditor}",
}


@dataclass
class Net:
    """All that a scene did to one row."""

    seq: int
    new: bool
    before: dict[str, Any]
    after: dict[str, Any]

    def changed(self, name: str) -> bool:
        return name in self.after and (self.new or self.before[name] != self.after[name])

    def became(self, name: str, value: object) -> bool:
        return self.changed(name) and self.after[name] == value

    def now_links(self, name: str, model: type[Row]) -> str | None:
        """A link to the row that this foreign key has come to hold."""
        id = self.after[name] if self.changed(name) else None
        return link_to(fetch(model, UUID(id))) if id else None

    @property
    def came_to_light(self) -> bool:
        return self.became("audience", Audience.TABLE)


Told = Iterator[str | tuple[str, str]]
"""Sentences. Those that differ only in a name are a pattern and that name, and are told as one."""


def news_of(changes: Sequence[Change]) -> Iterator[Beat]:
    nets = _nets(changes)
    figments = set(Figment._base_manager.filter(row__in=nets).values_list("row", flat=True))
    made = {net.seq for net in nets.values() if net.new and "true_name" in net.after}
    alike: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for model, tell in TELLERS.items():
        ids = {change.row for change in changes if change.model == model._meta.model_name} & nets.keys()
        for row in model._base_manager.filter(id__in=ids, audience=Audience.TABLE).order_by("position"):
            net = nets[row.id]
            starting_gear = model is Item and net.new and net.seq in made
            # Items are used up and NPCs are cleared away, but anything else is deleted because it was a slip.
            slip = net.new and net.after["deleted"] if model in (Item, Npc) else row.deleted
            if row.id in figments or starting_gear or slip:
                continue
            for told in tell(row, net):
                if isinstance(told, str):
                    yield Beat(net.seq, told, Setting.ALONE if model is Handout else Setting.RUN_ON)
                else:
                    alike[told[0]].append((net.seq, told[1]))
    for pattern, names in alike.items():
        yield Beat(names[0][0], pattern.replace(MANY, listed(name for _, name in names)))


def _nets(changes: Sequence[Change]) -> dict[UUID, Net]:
    nets: dict[UUID, Net] = {}
    told = {model._meta.model_name for model in TELLERS}
    for change in changes:
        if change.model in told and change.after:
            net = nets.setdefault(change.row, Net(change.seq, change.before is None, {}, {}))
            net.before, net.after = (change.before or {}) | net.before, net.after | change.after
            if not net.new and ("audience" in change.after or not net.came_to_light):
                net.seq = change.seq
    return nets


def _character(character: Character, net: Net) -> Told:
    name = link_to(character)
    if net.new:
        yield f"{MANY} joined the company.", name
    elif net.changed("realm_id"):
        yield f"{MANY} crossed into {net.now_links('realm_id', Realm) or 'the mundane world'}.", name
    if net.became("dead", True):
        yield f"{name} did not live to tell the tale."
    if net.became("retired", True):
        yield f"And {name} lived happily ever after."


def _npc(npc: Npc, net: Net) -> Told:
    name = link_to(npc)
    if net.came_to_light:
        yield f"{MANY} {'came into the tale' if net.new else 'stepped out of the shadows'}.", name
    if leader := net.now_links("follows_id", Character):
        yield f"{MANY} took up with {leader}.", name
    if lover := net.now_links("true_love_id", Character):
        yield f"{lover} found True Love with {name}."
    if net.became("hearts", 0):
        yield f"{MANY} fell.", name


def _item(item: Item, net: Net) -> Told:
    def holder(values: dict[str, Any]) -> Person | None:
        people: tuple[tuple[type[Person], str], ...] = (Character, "character_id"), (Npc, "npc_id")
        ids = ((model, values.get(name, getattr(item, name))) for model, name in people)
        return next((fetch(model, UUID(str(id))) for model, id in ids if id), None)

    # The table never learned whose it was, if it was a secret until now.
    was = None if net.new or net.came_to_light else holder(net.before)
    now = None if net.after.get("deleted") else holder(net.after)
    ours = [each for each in (was, now) if isinstance(each, Character) and not each.deleted]
    if item.lasts != Span.FOREVER or was == now or not ours:
        return
    if was and now:
        yield f"{MANY} passed from {who(was)} to {who(now)}.", link_to(item)
    elif now:
        yield f"{who(now)} came away with {MANY}.", link_to(item)
    else:
        yield f"{who(was)} parted with {MANY}.", link_to(item)


def _improvement(improvement: Improvement | RealmImprovement, net: Net) -> Told:
    if net.new:
        grown = improvement.character if isinstance(improvement, Improvement) else improvement.realm
        yield f"{link_to(grown)} grew in the telling: {MANY}.", f"“{escaped(improvement.name.rstrip('.'))}”"


def _realm(realm: Realm, net: Net) -> Told:
    if net.changed("true_name") and not net.before.get("true_name") and net.after["true_name"]:
        yield f"A new realm was named: {link_to(realm)}."


def _debt(debt: Debt, net: Net) -> Told:
    debtor, creditor, deed = who(debt.debtor, "Someone"), who(debt.creditor), sentence_of(debt, "deed")
    if net.changed("status") and (settled := SETTLED.get(net.after["status"])):
        yield f"{settled.format(debtor=debtor, creditor=creditor)}: “{deed}”"
    elif net.came_to_light:
        yield f"{debtor} made {creditor} a promise: “{deed}”"


def _question(row: OpenQuestion | Stake, net: Net) -> Told:
    learned = net.changed("answer") or net.came_to_light
    if learned and row.answer and net.after.get("answer") != "":
        question = quote_of(row, "question" if isinstance(row, Stake) else "text")
        yield f"*{question}* Now we know: {sentence_of(row, 'answer')}"


def _omen(event: ClockEvent, net: Net) -> Told:
    if net.came_to_light:
        yield f"Meanwhile: {sentence_of(event, 'text')}"


def _relationship(line: Relationship, net: Net) -> Told:
    if net.came_to_light and not net.new:
        source, target = map(link_to, line.ends)
        yield f"It came out that {source} {quote_of(line, 'label')} {target}."


def _handout(handout: Handout, net: Net) -> Told:
    if net.came_to_light:
        yield link_to(handout)


TELLERS: dict[type[Row], Callable[[Any, Net], Told]] = {
    Realm: _realm,
    Character: _character,
    Npc: _npc,
    ClockEvent: _omen,
    Relationship: _relationship,
    Item: _item,
    Debt: _debt,
    OpenQuestion: _question,
    Stake: _question,
    Improvement: _improvement,
    RealmImprovement: _improvement,
    Handout: _handout,
}
