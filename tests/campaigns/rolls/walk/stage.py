"""Where each case is played: Jack, who has the move, Jill, another player's PC, and an Ogre."""

from collections import Counter

from tests.campaigns.rolls.figures import npc, pc

SPANS = {"scene": " for the scene", "session": " for the session", "forever": ""}


class Stage:
    def __init__(self, table, storybook):
        self.table, self.move = table, None
        self.jack = pc(table, true_name="Jack", storybook=storybook, moves=[])
        self.jill = pc(table, table.other, true_name="Jill", moves=[])
        self.ogre = npc(table)
        table.open_scene()

    def id_of(self, name):
        return getattr(self, name.lower()).id

    def look(self):
        """Every counter, and every other fact in plain words."""
        rows = self.table.narrator.get("state/")["rows"]
        people = {row["id"]: row.get("true_name") or row["name"] for row in rows["characters"] + rows["npcs"]}
        roles = {getattr(self.table, role).seat: role for role in ("narrator", "player", "other")}
        return self._counters(rows), Counter(_facts(rows, people, roles))

    def _counters(self, rows):
        by_id = {row["id"]: row for kind in ("characters", "npcs", "seats") for row in rows[kind]}
        jack = by_id[self.jack.id]
        return {
            **{name: jack[name] for name in ("hearts", "max_hearts", "experience", "wealth")},
            **jack["stats"],
            "boons": by_id[self.table.player.seat]["boons"],
            "jills_boons": by_id[self.table.other.seat]["boons"],
            "jills_hearts": by_id[self.jill.id]["hearts"],
            "ogres_hearts": by_id[self.ogre.id]["hearts"],
        }


def _facts(rows, people, roles):
    def who(row, role=""):
        return people.get(row[f"{role}character"] or row[f"{role}npc"], "somebody")

    present = {id for scene in rows["scenes"] if scene["open"] for id in scene["characters"]}
    for row in rows["characters"] + rows["npcs"]:
        away = row["offstage"] if "offstage" in row else row["id"] not in present
        states = {"stunned": row["stunned"], "dead": row.get("dead"), "elsewhere": away}
        states["in a realm"] = row.get("realm")
        yield from (f"{people[row['id']]} is {state}" for state, so in states.items() if so)
    for row in rows["npcs"]:
        if row["follows"]:
            leader = " with a leader" * row["has_leader"]
            yield f"{people[row['follows']]} is joined by: {row['size']}{leader}{SPANS[row['lasts']]}"
        if row["true_love"]:
            yield f"{row['name']} loves {people[row['true_love']]}"
    for row in rows["items"]:
        notes = [*row["tags"], *["signature"] * row["signature"], *["maker only"] * bool(row["maker"])]
        yield ", ".join([f"{who(row)} has wealth {row['wealth']}{SPANS[row['lasts']]}", *notes])
        if row["wishes_left"] is not None:
            yield f"wishes: {row['wishes_left']}"
    for row in rows["conditions"]:
        notes = [*row["tags"], *["eased"] * row["eased"]]
        yield ", ".join([f"{who(row)} bears: {row['kind']}{SPANS[row['lasts']]}", *notes])
    for row in rows["debts"]:
        yield f"{who(row, 'debtor_')} owes {who(row, 'creditor_')} a deed worth {row['worth']}"
    for row in rows["sways"]:
        yield f"an offer of {row['lowest_offer']} forces a price up to {row['highest_price']}"
    for row in rows["prompts"]:
        yield f"{roles[row['seat']]} is asked: {row['move'] if row['kind'] == 'roll' else row['kind']}"
