"""A tablet as the listener sees it: a websocket. It seals as sealed-socket.js does."""

import asyncio
import hashlib
import json
import secrets
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from nacl.public import Box, PrivateKey, PublicKey
from nacl.secret import SecretBox
from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

from tests.helpers import nodes


def run(coroutine):
    """After a browser test, Playwright's event loop is running in this thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


async def fetch(address, **options):
    return await AsyncHTTPClient(max_clients=100).fetch(address, raise_error=False, **options)


def socket_at(address):
    return f"{address.partition('#')[0].replace('http', 'ws', 1)}socket"


class Wire:
    def __init__(self):
        self.page, self.held, self.sent = secrets.token_hex(8), "", []

    async def open(self, address, held=None):
        """Again, it is the same page that has reconnected. It has no `scene` if it was not let in."""
        self.held, self.scene = self.held if held is None else held, None
        await self.connect(address)
        await self.write(self.greeting)
        if await self.read() is not None:
            await self.send(act="hello")
        return self

    async def connect(self, address):
        self.socket = await websocket_connect(socket_at(address))
        theirs, private = await self.socket.read_message(), PrivateKey.generate()
        ours, code = bytes(private.public_key), address.partition("#")[2].encode()
        shared = Box(private, PublicKey(theirs)).shared_key()
        keys = hashlib.sha512(b"numbersense tablets 1" + shared + theirs + ours + code).digest()
        self._up, self._down, self._ups, self._downs = SecretBox(keys[:32]), SecretBox(keys[32:]), count(), count()
        self.greeting = ours + self.seal(json.dumps({"page": self.page, "pass": self.held}))
        return self

    def seal(self, text):
        return self._up.encrypt(text.encode(), next(self._ups).to_bytes(24)).ciphertext

    async def write(self, sealed):
        await self.socket.write_message(sealed, binary=True)

    async def read(self):
        """None once it has been closed."""
        self.last_sealed = await asyncio.wait_for(self.socket.read_message(), 60)
        if self.last_sealed is None:
            return None
        self.sent.append(self._down.decrypt(self.last_sealed, next(self._downs).to_bytes(24)).decode())
        reply = json.loads(self.sent[-1])
        self.held = reply.get("pass", self.held)
        self.scene = reply if "frames" in reply else self.scene
        return reply

    async def send(self, **request):
        await self.write(self.seal(json.dumps({"page": self.page, **request})))
        while (reply := await self.read()) and "pushed" in reply:
            pass
        return await self.send(act="refresh") if reply and "verdict" in reply else reply

    async def until(self, holds):
        """Waits for a scene that is pushed."""
        while not holds(self.scene):
            assert await self.read()

    def having(self, attribute):
        return [node[1] for node in nodes(self.scene["frames"][-1]["tree"]) if attribute in node[1]]
