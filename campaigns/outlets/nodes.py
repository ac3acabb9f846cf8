"""Rows as GraphQL objects. Every edge is followed by `Batch.follow`, through the viewer."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import strawberry
from django.db.models import F, QuerySet, Window
from django.db.models.functions import RowNumber

from campaigns.core.kinds import KINDS, Kind, RowShape
from campaigns.core.viewers import Viewer
from common.graphql import field_type, list_of, optional, overrides
from common.refusals import Conflict, Malformed
from common.rest.pages import MOST_PER_PAGE

PAGE = 200
MOST_NODES = 50_000


@dataclass
class Batch:
    """Rows fetched together. An edge is fetched for them all at once, so queries do not grow with rows."""

    viewer: Viewer
    rows: Sequence[RowShape]
    followed: dict[object, dict[object, list["Node"]]] = field(default_factory=dict)

    def nodes(self) -> list["Node"]:
        return [Node(row, self) for row in self.rows]

    def follow(self, row: RowShape, own: str, kind: Kind[Any], theirs: str, last: int = 1) -> list["Node"]:
        """The last few rows of `kind` whose field `theirs` equals this row's field `own`."""
        edge = (own, kind.name, theirs, last)
        if edge not in self.followed:
            rows = self.viewer.rows(kind.model) if theirs == "id" else kind.listed(self.viewer)
            rows = rows.filter(**{f"{theirs}__in": {getattr(sibling, own) for sibling in self.rows}})
            if theirs != "id":
                rank = Window(RowNumber(), partition_by=F(theirs), order_by=F("position").desc())
                rows = rows.annotate(rank=rank).filter(rank__lte=last)
            self.followed[edge] = defaultdict(list)
            for node in nodes_of(kind, rows.order_by("position"), self.viewer):
                self.followed[edge][getattr(node.row, theirs)].append(node)
        return spend(self.viewer, self.followed[edge].get(getattr(row, own), []))


@dataclass
class Node:
    row: RowShape
    batch: Batch

    def __getattr__(self, name: str) -> Any:
        return getattr(self.row, name)


def nodes_of(kind: Kind[Any], rows: QuerySet[Any], viewer: Viewer) -> list[Node]:
    return Batch(viewer, kind.present(list(rows), viewer)).nodes()


def spend(viewer: Viewer, nodes: list[Node]) -> list[Node]:
    """Edges run in circles, so a short query could otherwise ask for millions of rows."""
    request: Any = viewer.request
    request.nodes_given = getattr(request, "nodes_given", 0) + len(nodes)
    if request.nodes_given > MOST_NODES:
        raise Conflict("query_too_large", f"A query may give at most {MOST_NODES} rows. Ask for less.")
    return nodes


def page_size(asked: int, name: str) -> int:
    if not 1 <= asked <= MOST_PER_PAGE:
        raise Malformed({name: f"Ask for 1 to {MOST_PER_PAGE}"})
    return asked


def _to_one(name: str, kind: Kind[Any]) -> Any:
    def resolve(root: Node) -> Node | None:
        return next(iter(root.batch.follow(root.row, name, kind, "id")), None)

    return strawberry.field(resolve, graphql_type=optional(overrides[kind.shape]))


def _to_many(kind: Kind[Any], link: str) -> Any:
    def resolve(root: Node, last: int = PAGE) -> list[Node]:
        return root.batch.follow(root.row, "id", kind, link, page_size(last, "last"))

    return strawberry.field(resolve, graphql_type=list_of(overrides[kind.shape]))


def _declare_types() -> None:
    # The classes come first and empty, because their edges refer to one another.
    for kind in KINDS.values():
        overrides[kind.shape] = type(kind.model.__name__, (), {})
    for kind in KINDS.values():
        for name, shown in kind.shape.model_fields.items():
            member = strawberry.field(description=shown.description, graphql_type=field_type(name, shown))
            if name in kind.links:
                linked = KINDS[kind.links[name]]
                member = _to_one(name, linked)
                back = kind.model._meta.get_field(name).remote_field.related_name
                if not back.endswith("+"):
                    setattr(overrides[linked.shape], back, _to_many(kind, name))
            setattr(overrides[kind.shape], name, member)
    for kind in KINDS.values():
        strawberry.type(overrides[kind.shape])


_declare_types()
