"""The server sends a scene that nobody asked for. It is the real app, on a real websocket."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

from tornado.websocket import websocket_connect

from tests.helpers import text_of
from tests.journeys import jupyter


class Tab:
    async def open(self, server, name):
        self.pushed = []
        self.socket = await websocket_connect(server.url(f"numbersense/socket?tab={name}").replace("http", "ws", 1))
        await self.send(act="hello")
        await self.send(act="classroom")
        return self

    async def send(self, **request):
        await self.socket.write_message(json.dumps(request))
        while "pushed" in (scene := await self.read()):
            self.pushed.append(scene)  # an earlier tap in another tab may push one at any moment
        return scene

    async def read(self):
        return json.loads(await asyncio.wait_for(self.socket.read_message(), 60))


def test_the_projectors_menu_follows_a_register_taken_in_another_tab(room, tmp_path):
    async def two_tabs(server):
        projector, desk, office = [await Tab().open(server, name) for name in ("projector", "desk", "office")]
        await desk.send(act="play", value="Room 4")
        register = await desk.send(act="register")
        assert "7 of 7 here" in text_of((await projector.send(act="play", value="Room 4"))["frames"][-1]["tree"])
        chips = register["frames"][-1]["tree"][-1][2:]
        await desk.send(act="done", fields={chips[0][2][1]["name"]: True})
        while "7 of 7 here" in (shown := text_of((scene := await projector.read())["frames"][-1]["tree"])):
            assert scene["pushed"]
        assert scene["pushed"]
        assert "6 of 7 here" in shown
        await office.send(act="refresh")
        assert office.pushed == []

    # After a browser test, Playwright's event loop is running in this thread.
    with jupyter.app(tmp_path) as server, ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, two_tabs(server)).result()
