"""Beginning a realm, and writing in it by hand."""

from typing import Annotated
from uuid import UUID

from pydantic import Field

from campaigns.characters.keys import check_on_offer, look_up
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import Changes, New, creates, deletes, updates
from campaigns.core.library import library_of
from campaigns.core.models import Game
from campaigns.core.rows import change_each
from campaigns.play.scenes import Ending, check_not_interrupted, close_last_scene
from campaigns.realms.asking import prompts_about
from campaigns.realms.growth import refresh_offers
from campaigns.realms.making import VOTING, enter
from campaigns.realms.models import TOPICS, Realm, RealmFeature, RealmStage
from campaigns.realms.moves import moves_of
from campaigns.realms.shapes import FEATURES, REALMS, FeatureTopic
from campaigns.table.prompts import still_open
from campaigns.table.sessions import scenes_in_play
from common.refusals import Conflict, Malformed
from common.shapes import Flag, Input, Key, Name, OptionalName, Text, untouched
from common.words import listed
from rules.midsummer.sheets import MARKS_TO_IMPROVE


class NewRealm(New, Ending):
    book: Key
    true_name: OptionalName = ""
    """Left out, the table votes."""
    proposals: Annotated[list[Name], Field(max_length=10)] = []
    """Names to stand in the vote beside the book's."""
    together: Flag = True
    """False to ask nobody, and write down what the table decides by talking. That needs a `true_name`."""


class RealmChanges(Changes):
    true_name: Name = untouched()
    """While the table is voting, only the narrator may give it, and it ends the vote."""
    notes: Text = untouched()
    experience: Annotated[int, Field(strict=True, ge=0, lt=MARKS_TO_IMPROVE)] = untouched()


class MoveSwap(Input):
    realm: UUID
    move: Key
    """One of the realm's moves, locked or not."""
    replacement: Key
    """A move of another realm book, or the one that its own book has there."""


class NewFeature(New):
    realm: UUID
    topic: FeatureTopic
    text: Name


class FeatureChanges(Changes):
    text: Name = untouched()


@creates(REALMS, game=Game.MIDSUMMER)
def create_realm(pen: Pen, data: NewRealm) -> Realm:
    """Open a realm book, which ends the scene. Everybody who is not away is asked to vote, then to pick."""
    pen.must_narrate("begin a realm")
    library = library_of(pen.campaign)
    book = look_up(library.realm_books, data.book, "book")
    check_on_offer(library, book)
    if not (data.together or data.true_name):
        raise Malformed({"true_name": "Give its True Name, or let the table vote"})
    taken = {realm.true_name.casefold() for realm in pen.all(Realm)}
    names = {name.casefold(): name for name in (*book.true_names, *data.proposals)}

    pen.say(f"{pen.actor} opens a realm book: {book.name}.")
    check_not_interrupted(pen)
    if scene := scenes_in_play(pen).first():
        close_last_scene(pen, scene.session, waive=data.waive)
    standing = [name for folded, name in names.items() if folded not in taken]
    realm = pen.add(Realm, id=data.id, book=book.key, true_name=data.true_name, names=standing)
    first = RealmStage.DESCRIPTIONS if data.true_name else RealmStage.NAMING
    enter(pen, realm, first if data.together else RealmStage.MADE)
    return realm


@updates(REALMS)
def update_realm(pen: Pen, realm: Realm, data: RealmChanges) -> None:
    """Anybody may correct its name or notes. Its experience is the narrator's to set."""
    given, former, voting = data.given(), realm.true_name, realm.stage in VOTING
    if "experience" in given:
        pen.must_narrate("set a realm's experience")
    if "true_name" in given and voting:
        pen.must_narrate("name a realm while the table is voting")
    realm.change(**given)
    if realm.true_name != former:
        pen.say(f"{pen.actor} names {former or 'the realm'} {realm}{' instead' if former else ''}.")
        if voting:
            enter(pen, realm, RealmStage.DESCRIPTIONS)


@deletes(REALMS)
def delete_realm(pen: Pen, realm: Realm) -> None:
    """Whoever is there is back in the mundane world."""
    pen.must_narrate("remove a realm")
    change_each(still_open(prompts_about(pen, realm)), lapsed=True)
    pen.say(f"{pen.actor} closes the book on {realm}.")


@action(game=Game.MIDSUMMER)
def swap_realm_move(pen: Pen, data: MoveSwap) -> Realm:
    """Put another realm book's move in the place of one of this realm's. The narrator's to do."""
    realm = pen.get(Realm, data.realm)
    pen.must_narrate("swap a realm's move")
    library = library_of(pen.campaign).without_secrets
    moves = {each.move: each for each in moves_of([realm], library)[realm.id]}
    if data.move not in moves:
        raise Malformed({"move": f"{realm} has {listed(moves, 'or') or 'no moves'}"})
    old, new = moves[data.move], look_up(library.moves, data.replacement, "replacement")
    if new.key in moves:
        raise Conflict("move_in_realm", f"{realm} has {new.name} already.")
    if new.key != old.in_book:
        check_on_offer(library, new)
        others = (book for book in library.realm_books.values() if book.key != realm.book)
        if not any(new.key in book.every_move for book in others):
            raise Conflict("not_a_realm_move", f"{new.name} is not a move of another realm book.")
    swaps = realm.swaps | {old.in_book: new.key}
    realm.change(swaps={key: swapped for key, swapped in swaps.items() if key != swapped})
    refresh_offers(pen, realm)
    pen.say(f"In {realm}, {new.name} takes the place of {old.name}.")
    return realm


@creates(FEATURES, game=Game.MIDSUMMER)
def create_feature(pen: Pen, data: NewFeature) -> RealmFeature:
    """Write down a line of a realm's description, some of its inhabitants, or one of its powers."""
    realm = pen.get(Realm, data.realm)
    pen.say(f"{pen.actor} adds to {realm}. {TOPICS[data.topic]}: “{data.text}”.")
    return pen.add(RealmFeature, id=data.id, realm=realm, topic=data.topic, text=data.text)


@updates(FEATURES)
def update_feature(pen: Pen, feature: RealmFeature, data: FeatureChanges) -> None:
    """Reword it."""
    feature.change(**data.given())


@deletes(FEATURES)
def delete_feature(pen: Pen, feature: RealmFeature) -> None:
    """Strike it out."""
    pen.say(f"{pen.actor} strikes “{feature}” out of {feature.realm}.")
