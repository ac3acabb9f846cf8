from campaigns.chronicle.stream import stream_while
from campaigns.core.models import Campaign
from campaigns.display.links import onlooker
from common.asgi import Receive, Scope, Send, request_of
from common.threads import in_thread


async def display_stream(scope: Scope, receive: Receive, send: Send, code: str) -> None:
    def watched() -> Campaign:
        return onlooker(request_of(scope), code).campaign

    campaign = await in_thread(watched)
    await stream_while(lambda: watched().seq, receive, send, campaign.id)
