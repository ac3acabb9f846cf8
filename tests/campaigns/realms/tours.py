"""Short cuts to a realm, and to being in one."""


def realm(table, book="land-of-oz", true_name="Oz"):
    return table.narrator.post("realms/", book=book, true_name=true_name, together=False)["id"]


def gateway(table, realm, **terms):
    return table.narrator.post("gateways/", realm=realm, name="A wardrobe", **terms)["id"]


def visitor(table, realm, device=None, **fields):
    character = table.character(device, **fields)
    table.narrator.act("travel", characters=[character], realm=realm)
    return character


def pick(device, *labels, **more):
    """Answers the seat's one prompt by what its options say."""
    [prompt] = device.prompts()
    keys = {option["label"]: option["key"] for option in prompt["options"]}
    return device.act("answer", prompt=prompt["id"], picks=[keys[label] for label in labels], **more)


def earn(table, realm, character, device=None):
    """Marks the fifth experience, and gives the prompt that it earns."""
    device = device or table.player
    table.narrator.patch(f"realms/{realm}/", experience=4)
    device.act("mark-realm-experience", character=character)
    return [prompt for prompt in device.prompts() if prompt["kind"] == "realm-improvement"][-1]


def improve(table, realm, character, key, device=None):
    prompt = earn(table, realm, character, device)
    return (device or table.player).act("answer", prompt=prompt["id"], picks=[key])


def realm_moves(table, character):
    sheet = table.narrator.row("characters", character)
    made = {offer["move"] for offer in (*sheet["offers"], *sheet["uses"]) if offer["kind"] == "realm"}
    return made | set(sheet["passive_moves"]) - set(sheet["moves"])
