"""A marked secret of every kind, for test_secrets.py to look for."""

from dataclasses import dataclass, field

from tests.pictures import BLUE, plain


@dataclass
class Secrets:
    keepers: dict[str, set[str]] = field(default_factory=dict)
    """Each marker or id, and the roles that may know it."""
    cursors: list[int] = field(default_factory=list)

    def keep(self, *markers, among=("narrator",)):
        self.keepers |= {marker: set(among) for marker in markers}

    def keep_row(self, row, *fields, among=("narrator",)):
        self.keep(row["id"], *(row[name] for name in fields), among=among)
        return row["id"]


def plant_npcs(table, secrets, jack):
    narrator = table.narrator
    for audience, mark in (("narrator", "lurking"), ("table", "withdrawn")):
        npc = narrator.post(
            "npcs/", name=f"{mark}-name", goal=f"{mark}-goal", audience=audience, follows=jack
        )
        secrets.keep_row(npc, "name", "goal")
        gear = narrator.post("items/", npc=npc["id"], name=f"{mark}-gear", tags=["weapon 3"])
        secrets.keep_row(gear, "name")
        secrets.keep_row(narrator.post("conditions/", npc=npc["id"], name=f"{mark}-curse"), "name")
        narrator.act("roll", character=jack, move="strike-a-blow", target=npc["id"], dice=[4, 4])
        narrator.act("answer", prompt=table.player.prompts()[-1]["id"], picks=["avoid-harm", "stun"])
        narrator.act("undo", entry=narrator.act("deal-harm", target=jack, attacker=npc["id"])["entry"])
        narrator.act("roll", character=jack, move="strike-a-blow", target=npc["id"], dice=[4, 4], allow=True)
        secrets.cursors.append(narrator.get("state/")["seq"])
        narrator.patch(f"npcs/{npc['id']}/", audience="narrator")
        narrator.patch(f"characters/{jack}/", hearts=3)

    disguised = table.npc(name="unmasked-name", goal="unmasked-goal", audience="narrator")
    narrator.patch(f"npcs/{disguised}/", name="A kind old woman", goal="", audience="table")
    secrets.keep("unmasked-name", "unmasked-goal")


def plant_bargains(table, secrets, jack):
    narrator, imp = table.narrator, table.npc(name="imp-name")
    wheel = narrator.post("items/", npc=imp, name="imp-gear")["id"]
    secrets.keep(imp, "imp-name", wheel, "imp-gear", "imp-trinket")
    terms = {"offerer": imp, "taker": jack, "price": {"deed": "Guess a name", "worth": 1}}
    narrator.act("propose-bargain", **terms, offer={"deed": "Spin gold", "worth": 1}, sorcery=True)
    for offer in ({"item": wheel}, {"name": "imp-trinket", "worth": 1}):
        secrets.keep_row(narrator.act("propose-bargain", **terms, offer=offer)["result"])
    table.player.act("roll", character=jack, move="bargain", target=imp, dice=[5, 5])
    secrets.cursors.append(narrator.get("state/")["seq"])
    narrator.patch(f"npcs/{imp}/", audience="narrator")
    secrets.keep_row(narrator.post("debts/", debtor=jack, creditor=imp, deed="imp-deed", worth=3), "deed")


def plant_moves(table, secrets):
    narrator, kiss = table.narrator, "grant-true-loves-first-kiss"
    prince = table.character(moves=[kiss, "curse"])
    sleeper = secrets.keep_row(narrator.post("npcs/", name="sleeping-name"), "name")
    secrets.keep_row(narrator.post("conditions/", npc=sleeper, name="sleeping-spell", kind="curse"), "name")
    narrator.act("use-move", character=prince, move=kiss, target=sleeper)
    narrator.act("roll", character=prince, move="curse", target=sleeper, dice=[5, 5])
    secrets.keep(narrator.rows("conditions")[-1]["id"])

    gift = narrator.post("items/", npc=sleeper, name="unwrapped-name")["id"]
    narrator.patch(f"items/{gift}/", name="A ring")
    narrator.act("give-item", item=gift, to=prince)
    narrator.act("give-item", item=gift, to=sleeper)
    narrator.patch(f"items/{gift}/", name="hoarded-name")
    secrets.keep("unwrapped-name", "hoarded-name")
    narrator.act("waive", prompt=secrets.keep_row(narrator.prompts()[-1]))


def plant_homebrew(table, secrets):
    words = {field: f"secret-move-{field}" for field in ("name", "text", "strong", "weak", "miss")}
    secrets.keep_row(table.narrator.post("homebrew/", audience="narrator", stat="wisdom", **words), *words)


def plant_adversaries(table, secrets):
    narrator = table.narrator

    def plant(kind, marked, **fields):
        words = {name: f"scheming-{kind}-{name}" for name in marked}
        return secrets.keep_row(narrator.post(f"{kind}/", **words, **fields), *marked)

    witch = plant("adversaries", ["fairytale", "alias", "wicked_plan", "notes"])
    crows = plant("methods", ["name", "impulse", "description"], adversary=witch, category="spy")
    secrets.keep(narrator.act("write-method-move", method=crows, strong="scheming-result")["result"]["move"])
    secrets.keep("scheming-result")
    plant("cast", ["name", "note"], adversary=witch, method=crows, npc=table.npc())
    plant("stakes", ["question", "answer"], adversary=witch)
    hidden = plant("clocks", ["name"], method=crows)
    shown = narrator.post("clocks/", name="Dusk", method=crows)["id"]
    narrator.post("events/", clock=shown, hour=3, text="The lamps are lit", waits_for=hidden)
    plant("events", ["text"], clock=shown, hour=6)
    narrator.post("events/", clock=hidden, hour=12, text="scheming-midnight", advances=shown, advances_by=1)
    secrets.keep("scheming-midnight")
    secrets.cursors.append(narrator.get("state/")["seq"])
    narrator.patch(f"clocks/{shown}/", audience="table")
    narrator.act("advance-clock", clock=shown)
    narrator.act("advance-clock", clock=hidden)
    narrator.patch(f"clocks/{shown}/", hour=5, method=None)
    narrator.post("stakes/", adversary=witch, question="Who is eaten?", audience="table")


def plant_a_flashback(table, secrets):
    narrator = table.narrator
    npc = secrets.keep_row(narrator.post("npcs/", name="bygone-name", audience="narrator"), "name")
    narrator.act("deal-harm", target=npc, fixed=1)
    narrator.act("start-flashback")
    secrets.keep_row(narrator.post("items/", npc=npc, name="bygone-gear"), "name")
    secrets.keep_row(narrator.post("conditions/", npc=npc, name="bygone-curse"), "name")
    narrator.act("deal-harm", target=npc, fixed=2)
    narrator.act("end-flashback")
    narrator.act("resume-scene")


def plant_links(table, secrets):
    narrator = table.narrator
    secrets.keep_row(narrator.post("npcs/", name="linked-name", audience="narrator"), "name")
    # A picture's address holds its digest, so this one must differ from the draft's.
    handout = narrator.post("handouts/", title="linked-map", picture=plain(BLUE), audience="narrator")
    secrets.keep_row(handout, "title")
    secrets.keep(handout["picture_url"][-32:])
    question = narrator.post("questions/", text="quoted-question", audience="narrator")
    quoted = secrets.keep_row(question, "text")
    note = f"notes/{table.player.post('notes/', title='Rumours')['id']}/"
    narrator.patch(
        note, body=f"We met [[linked-name]], or `[[linked-name]]`. [[linked-map]] [[questions:{quoted}]]"
    )
    table.player.patch(note, body="We met nobody.")


def plant_notes(table, secrets):
    plant_links(table, secrets)
    for role, audience, among in (
        ("narrator", "narrator", ["narrator"]),
        ("player", "me", ["player"]),
        ("other", "narrator", ["other", "narrator"]),
    ):
        note = getattr(table, role).post(
            "notes/", title=f"{role}-title", body=f"{role}-body", audience=audience
        )
        secrets.keep_row(note, "title", "body", among=among)
    shared = table.player.post("notes/", title="Plans", body="first-draft", audience="me")
    table.player.patch(f"notes/{shared['id']}/", body="Tidied up", audience="table")
    secrets.keep("first-draft", among=["player"])


def plant_the_diary(table, secrets, jack):
    narrator, known = table.narrator, table.npc(audience="table")
    unknown, withdrawn = table.npc(audience="narrator"), table.npc(audience="table")
    for label, target, readers, among in (
        ("unspoken-line", known, {}, ["narrator"]),
        ("confided-line", known, {"told_to": table.player.seat}, ["narrator", "player"]),
        ("withheld-line", unknown, {"audience": "table"}, ["narrator"]),
        ("withdrawn-line", withdrawn, {"audience": "table"}, ["narrator"]),
    ):
        line = narrator.post("relationships/", source=jack, label=label, target=target, **readers)
        secrets.keep_row(line, "label", among=among)
    narrator.patch(f"npcs/{withdrawn}/", audience="narrator")
    narrator.post("questions/", text="Who goes there?", about=unknown, audience="table")
    secrets.keep(unknown, withdrawn)
    secrets.keep_row(narrator.post("questions/", text="unasked-question"), "text")


def plant_drafts(table, secrets):
    among = ["other", "narrator"]
    draft = table.other.act("save-draft", true_name="unborn-name", deeds="unborn-deed")["result"]
    secrets.keep_row(draft, "true_name", "deeds", among=among)
    table.other.act("set-portrait", draft=draft["id"], picture=plain())
    # Every WebP file says so in its header.
    secrets.keep("WEBPVP8", table.other.row("drafts", draft["id"])["portrait_url"][-32:], among=among)


def plant_a_recap(table, secrets, jack):
    """It is written with every secret so far in its session, and tells of things that are then hidden."""
    narrator = table.narrator
    npc = narrator.post("npcs/", name="recapped-name", audience="table")
    line = narrator.post("relationships/", source=jack, label="recapped-line", target=npc["id"])
    asked = narrator.post("questions/", text="recapped-question", answer="recapped-answer", audience="table")
    narrator.patch(f"relationships/{line['id']}/", audience="table")
    narrator.act("end-session", test_fate="off", waive=True)
    table.run_jobs()
    told = table.player.rows("recaps")[0]["html"]
    assert all(f"recapped-{word}" in told for word in ("name", "line", "question", "answer"))
    secrets.cursors.append(narrator.get("state/")["seq"])
    narrator.patch(f"npcs/{secrets.keep_row(npc, 'name')}/", audience="narrator")
    narrator.patch(f"questions/{secrets.keep_row(asked, 'text', 'answer')}/", audience="narrator")
    secrets.keep_row(line, "label")
    table.open_scene()


def plant_the_bin(table, secrets):
    for role, kind, column, audience in (
        ("narrator", "npcs", "name", "narrator"),
        ("other", "notes", "title", "me"),
    ):
        device = getattr(table, role)
        row = device.post(f"{kind}/", **{column: f"binned_{kind}"}, audience=audience)
        device.delete(f"{kind}/{secrets.keep_row(row, column, among=[role])}/")


def plant_prompts(table, secrets, jack):
    table.player.act("roll", character=jack, move="perform-a-feat-of-fable", dice=[1, 1])
    (miss,) = table.narrator.prompts()
    secrets.keep_row(miss)
    table.narrator.act("answer", prompt=miss["id"], picks=[miss["options"][-1]["key"]])
    secrets.keep(f"“{miss['options'][-1]['label']}”")
    called = table.narrator.act("ask-for-roll", character=jack, move="ponder-fate", why="whispered-reason")
    secrets.keep_row(called["result"], "question", among=["narrator", "player"])


def plant_secrets(table):
    secrets, jack = Secrets(), table.character()
    table.open_scene()
    plant_a_flashback(table, secrets)
    plant_npcs(table, secrets, jack)
    plant_bargains(table, secrets, jack)
    plant_moves(table, secrets)
    plant_homebrew(table, secrets)
    plant_adversaries(table, secrets)
    plant_notes(table, secrets)
    plant_the_diary(table, secrets, jack)
    plant_drafts(table, secrets)
    plant_the_bin(table, secrets)
    plant_a_recap(table, secrets, jack)
    secrets.keep_row(table.narrator.post("invites/"), "code")
    secrets.keep_row(table.narrator.post("displays/"), "code", "url")
    secrets.keep_row(table.claim(table.other.seat)[1])
    secrets.cursors.append(table.narrator.get("state/")["seq"])
    plant_prompts(table, secrets, jack)
    return secrets
