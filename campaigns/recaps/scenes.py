"""A Midsummer session's scenes, each with what changed in it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from uuid import UUID

from campaigns.characters.models import Presence
from campaigns.journal.links import link_to
from campaigns.journal.markdown import escaped
from campaigns.play.models import Flashback
from campaigns.recaps.news import news_of
from campaigns.recaps.sitting import Beat, Part, Sitting
from campaigns.table.models import Place, Scene
from common.words import listed


def scenes_of(sitting: Sitting) -> Iterator[Part | Beat]:
    parts = list(_parts(sitting))
    yield from parts
    for start, end in pairwise([0, *(part.seq for part in parts), sitting.last + 1]):
        yield from news_of([change for change in sitting.changes if start <= change.seq < end])


def _parts(sitting: Sitting) -> Iterator[Part]:
    openings = [each for each in sitting.changes if each.model == "scene" and each.after.get("open")]
    ids, rows = {each.row for each in openings}, sitting.table.rows
    scenes = rows(Scene).in_bulk(ids)
    flashbacks = set(rows(Flashback).filter(scene__in=ids).values_list("scene", flat=True))
    places: dict[UUID, list[str]] = defaultdict(list)
    company: dict[UUID, list[str]] = defaultdict(list)
    for place in rows(Place).filter(scene__in=ids).exclude(name="", time="").order_by("position"):
        places[place.scene_id].append(escaped(str(place)))
    for presence in rows(Presence).filter(scene__in=ids).select_related("character").order_by("position"):
        company[presence.scene_id].append(link_to(presence.character))

    last_company: set[str] = set()
    for opening in (each for each in openings if each.row in scenes):
        heading = " · ".join(places[opening.row]) or str(scenes[opening.row])
        if opening.row in flashbacks:
            heading = f"Long before: {heading}"
        elif opening.before is not None:
            heading = f"{heading}, once more"
        there = company[opening.row]
        news = there and set(there) != last_company
        yield Part(opening.seq, heading, f"*With {listed(there)}.*" if news else "")
        last_company = set(there)
