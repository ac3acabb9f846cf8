from catalog.schema.base import Size


def after_scene(hearts: int, most: int, *, deadly: bool) -> int:
    return hearts if deadly else min(hearts + 1, most)


def after_session(hearts: int, most: int, *, deadly: bool) -> int:
    return min(hearts + 1, most) if deadly else most


def npc_hearts(size: Size, *, has_leader: bool) -> int:
    if size is Size.INDIVIDUAL:
        return 2
    return 4 if has_leader else 3
