"""A tablet as the listener sees it: a websocket."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

from tests.helpers import nodes


def run(coroutine):
    """After a browser test, Playwright's event loop is running in this thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


async def fetch(address, **options):
    return await AsyncHTTPClient(max_clients=100).fetch(address, raise_error=False, **options)


class Wire:
    async def open(self, address, held=""):
        self.held, self.sent = held, []
        self.socket = await websocket_connect(f"{address.replace('http', 'ws', 1)}/socket?pass={held}")
        await self.send(act="hello")
        return self

    async def read(self):
        """None once it has been closed."""
        while text := await asyncio.wait_for(self.socket.read_message(), 60):
            self.sent.append(text)
            if "pass" not in (reply := json.loads(text)):
                self.scene = reply if "frames" in reply else self.scene
                return reply
            self.held = reply["pass"]
        return None

    async def send(self, **request):
        await self.socket.write_message(json.dumps(request))
        while (reply := await self.read()) and "pushed" in reply:
            pass
        return reply

    def having(self, attribute):
        return [node[1] for node in nodes(self.scene["frames"][-1]["tree"]) if attribute in node[1]]
