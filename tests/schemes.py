"""Adversaries and clocks, made through the API."""


def adversary(narrator, name="The Witch", **fields):
    return narrator.post("adversaries/", fairytale=name, **fields)["id"]


def method(narrator, adversary, name="Crows", category="spy", type="talking-animal", **fields):
    return narrator.post("methods/", adversary=adversary, name=name, category=category, type=type, **fields)[
        "id"
    ]


def clock(narrator, name="The oven", hours=(3, 6, 9, 12), links=None, **fields):
    """Its events read “The oven 3” and so on. `links` holds more fields for some hours."""
    id = narrator.post("clocks/", name=name, **fields)["id"]
    for hour in hours:
        narrator.post("events/", clock=id, hour=hour, text=f"{name} {hour}", **(links or {}).get(hour, {}))
    return id


def ready_adversary(narrator, name="The Witch"):
    """With a spy who has a secret move and a clock, whose midnight the main clock waits for."""
    id = adversary(narrator, name, need="hunger", wicked_plan="Supper.")
    crows = method(narrator, id, description="On every gutter.")
    method(narrator, id, "The cage", "imprisonment", "dungeons", description="Barley sugar bars.")
    narrator.act("write-method-move", method=crows, name=f"Bribe a crow of {name}")
    narrator.post("stakes/", adversary=id, question="Who is eaten?")
    narrator.post("cast/", adversary=id, name="The cat")
    narrator.post("cast/", adversary=id, method=crows, name="Old Soot")
    crumbs = clock(narrator, "The crumbs", (6, 12), method=crows)
    clock(narrator, links={9: {"waits_for": crumbs}}, adversary=id)
    return id


def named(device, kind, name):
    """The latest row of that name."""
    return [row for row in device.rows(kind) if name in (row.get("name"), row.get("text"))][-1]
