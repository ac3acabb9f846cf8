from collections import defaultdict
from importlib import import_module

from common.shapes import Input, Shape


def descendants(base):
    for child in base.__subclasses__():
        yield child
        yield from descendants(child)


def test_no_two_shapes_share_a_name():
    """The OpenAPI document would describe both as one of them, and say nothing."""
    import_module("fablekeep.urls")
    fields = defaultdict(set)
    for shape in (*descendants(Input), *descendants(Shape)):
        fields[shape.__name__].add(frozenset(shape.model_fields))
    assert len(fields) > 100
    assert [name for name, kinds in fields.items() if len(kinds) > 1] == []
