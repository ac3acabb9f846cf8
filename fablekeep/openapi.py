from typing import Any


def add_stream(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """The streams are served in front of Django, where the schema's generator does not look."""
    events = 'Server-sent events whose data is `{"seq": N}`.'
    replies = {"200": {"description": "", "content": {"text/event-stream": {"schema": {"type": "string"}}}}}
    result["paths"]["/api/v1/campaigns/{campaign}/stream/"] = {
        "get": {
            "operationId": "stream",
            "description": f"{events} On each, pull `state/?since=`.",
            "tags": ["campaigns"],
            "parameters": [_in_path("campaign", format="uuid")],
            "security": [{"token": []}, {"cookieAuth": []}],
            "responses": replies,
        }
    }
    result["paths"]["/api/v1/display/{code}/stream/"] = {
        "get": {
            "operationId": "display_stream",
            "description": f"{events} On each, get the Display again.",
            "tags": ["displays"],
            "parameters": [_in_path("code")],
            "security": [{}],
            "responses": replies,
        }
    }
    return result


def _in_path(name: str, **schema: str) -> dict[str, Any]:
    return {"in": "path", "name": name, "required": True, "schema": {"type": "string", **schema}}
