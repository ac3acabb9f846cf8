"""What would break a program that was written against an older OpenAPI document.

A request may come to accept more, and a reply to hold more: new fields, and new members of an enum.
"""

CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems")


def breaking_changes(old, new):
    comparison = Comparison(old, new)
    for path, methods in old["paths"].items():
        for method, was in methods.items():
            at = f"{method.upper()} {path}"
            if now := new["paths"].get(path, {}).get(method):
                yield from comparison.operation(was, now, at)
            else:
                yield f"{at} is gone"


class Comparison:
    def __init__(self, old, new):
        self.old, self.new, self.seen = old, new, {}

    def operation(self, was, now, at):
        if was["operationId"] != now["operationId"]:
            yield f"{at} is renamed"
        if any(way not in now.get("security", []) for way in was.get("security", [])):
            yield f"{at} takes fewer ways of signing in"
        yield from self.schema(_parameters(was), _parameters(now), at, sent=True)
        body_was, body_now = was.get("requestBody", {}), now.get("requestBody", {})
        if body_now.get("required") and not body_was.get("required"):
            yield f"{at} needs a body"
        yield from self.content(body_was, body_now, at, sent=True)
        for status, reply in was["responses"].items():
            if status in now["responses"]:
                yield from self.content(reply, now["responses"][status], f"{at} {status}", sent=False)
            else:
                yield f"{at} {status} is gone"

    def content(self, was, now, at, sent):
        for media, content in was.get("content", {}).items():
            if media in now.get("content", {}):
                yield from self.schema(content["schema"], now["content"][media]["schema"], at, sent)
            else:
                yield f"{at} {media} is gone"

    def schema(self, was, now, at, sent):
        # Shapes refer to each other in circles.
        if (pair := (id(was), id(now), sent)) in self.seen:
            return
        self.seen[pair] = was, now
        before, after = dict(_forms(was, self.old)), dict(_forms(now, self.new))
        given, taken = (before, after) if sent else (after, before)
        if "any" not in taken and given.keys() - taken.keys():
            yield f"{at} has another type"
        for form in before.keys() & after.keys():
            yield from self.form(before[form], after[form], at, sent)

    def form(self, was, now, at, sent):
        if sent and _narrower(was, now):
            yield f"{at} accepts less"
        for name, field in was.get("properties", {}).items():
            if name in now.get("properties", {}):
                yield from self.schema(field, now["properties"][name], f"{at} {name}", sent)
            else:
                yield f"{at} {name} is gone"
        before, after = set(was.get("required", [])), set(now.get("required", []))
        for name in sorted(after - before if sent else (before - after) & now.get("properties", {}).keys()):
            yield f"{at} {name} is {'now required' if sent else 'not always there'}"
        for inner in ("items", "additionalProperties"):
            if isinstance(was.get(inner), dict) and isinstance(now.get(inner), dict):
                yield from self.schema(was[inner], now[inner], at, sent)


def _parameters(operation):
    given = operation.get("parameters", [])
    required = [each["name"] for each in given if each.get("required")]
    return {
        "type": "object",
        "properties": {each["name"]: each["schema"] for each in given},
        "required": required,
    }


def _forms(schema, document):
    """Each form that a value may take, by its type. A union's objects are told apart by their constants."""
    if "$ref" in schema:
        yield from _forms(document["components"]["schemas"][schema["$ref"].rpartition("/")[2]], document)
    elif choices := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
        for choice in choices:
            yield from _forms(choice, document)
    else:
        constants = [
            str(field["const"]) for field in schema.get("properties", {}).values() if "const" in field
        ]
        types = schema.get("type", "any")
        for type in types if isinstance(types, list) else [types]:
            yield " ".join([type, *constants]), schema


def _narrower(was, now):
    return (
        any(bound in now and now[bound] < was.get(bound, float("inf")) for bound in CEILINGS)
        or any(bound in now and now[bound] > was.get(bound, float("-inf")) for bound in FLOORS)
        or any(rule in now and now[rule] != was.get(rule) for rule in ("pattern", "format"))
        or ("enum" in now and not ("enum" in was and all(each in now["enum"] for each in was["enum"])))
    )
