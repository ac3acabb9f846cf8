"""Blows, as `rules/harm/` takes them, and the harm that each deals."""

HARM_EXAMPLES = [
    ({"weapon": 3}, 3),
    ({"weapon": 3, "armor": 2}, 1),
    ({"weapon": 1, "terrible": 1, "armor": 3}, 0),
    ({"weapon": 2, "weapon_magical": True, "armor": 2}, 2),
    ({"weapon": 3, "weapon_magical": True, "armor": 2, "armor_magical": True}, 1),
    ({"weapon": 5, "armor": 1, "armor_magical": True}, 0),
    ({"weapon": 5, "armor": 1, "armor_magical": True, "deadly": True}, 3),
    ({"fixed": 1, "armor": 2, "armor_magical": True}, 1),
    ({"weapon": 2, "attacker": "small-band"}, 3),
    ({"weapon": 2, "defender": "small-band"}, 1),
    ({"weapon": 2, "attacker": "plentiful-band", "defender": "small-band"}, 3),
    ({"weapon": 2, "attacker": "small-band", "defender": "plentiful-band"}, 1),
]
