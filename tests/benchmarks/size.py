"""Large files: memory while importing, how soon the outsized are refused, and taps during an export."""

import asyncio
import json
import os
import statistics
import subprocess
import time
from uuid import uuid4

from tornado.websocket import websocket_connect

from numbersense.records.store import Store
from tests.benchmarks import year
from tests.benchmarks.measure import Results, scratch_records
from tests.helpers import nodes
from tests.journeys import jupyter

HEADINGS = "id,time,child,class,game,skill,level,numbers,expected,given,right,seconds\n"
PAUSE = 0.05  # between taps


def write_export(path, count):
    with path.open("w", encoding="utf-8") as file:
        file.write(HEADINGS)
        for n in range(count):
            when = time.strftime("%Y-%m-%dT%H:%M:%S+00:00", time.gmtime(1_700_000_000 + 30 * n))
            a, b = 1 + n % 9, 1 + n % 7
            file.write(f"{uuid4().hex},{when},Child {n % 300},Room {n % 10},hearts,add,2,{a} {b},{a + b},{a + b},1,2\n")


def run(*arguments):
    """The command's exit status, seconds and peak MB."""
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    process = subprocess.Popen([jupyter.BIN / "numbersense", *arguments], stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    return os.waitstatus_to_exitcode(status), time.perf_counter() - start, usage.ru_maxrss / 1024


def importing(results):
    with scratch_records() as folder:
        write_export(file := folder / "export.csv", 600_000)
        status, whole, peak = run("import", file)
        with Store().reading() as db:
            assert (status, db.execute("SELECT count(*) FROM answers").fetchone()[0]) == (0, 600_000)
        results.check("importing 600,000 answers, peak MB", peak, high=300, detail=f"in {whole:.0f} s")

        write_export(file, 1_000_001)
        status, seconds, _ = run("import", file)
        assert status == 1
        results.check("refusing 1,000,001, against that import", seconds / whole, high=0.1, detail=f"{seconds:.1f} s")

        with file.open("wb") as junk:
            junk.truncate(3 * 2**30)
        status, seconds, peak = run("restore", file)
        assert status == 1
        results.check("refusing 3 GB that is no backup, peak MB", peak, high=100, detail=f"in {seconds:.1f} s")


class Window:
    """A tab on the app, without the browser."""

    async def open(self, server, tab):
        address = server.url(f"numbersense/socket?tab={tab}").replace("http", "ws", 1)
        self.socket = await websocket_connect(address, max_message_size=2**27)
        await self.send(act="hello")
        return self

    async def send(self, **message):
        await self.socket.write_message(json.dumps(message))
        while "pushed" in (scene := json.loads(await self.socket.read_message())):
            pass  # a tap in the other window sent it, so it is not the reply
        if "verdict" in scene:
            return await self.send(act="refresh")
        self.scene = scene
        assert not self.scene["problem"], self.scene["problem"]

    def buttons(self, attribute):
        return [node for node in nodes(self.scene["frames"][-1]["tree"]) if attribute in node[1]]

    async def choose(self, *labels):
        for label in labels:
            button = next(b for b in self.buttons("data-tool") if any(label in node[2:] for node in nodes(b)))[1]
            await self.send(act=button["data-tool"], value=button.get("data-value", ""))

    async def timed_tap(self):
        untried = [node[1]["data-move"] for node in self.buttons("data-move") if "tried" not in node[1]["class"]]
        start = time.perf_counter()
        await (self.send(act="move", value=untried[0]) if untried else self.send(act="again"))
        taken = (time.perf_counter() - start) * 1000
        await asyncio.sleep(PAUSE)
        return taken


async def taps_during_an_export(results, server):
    game, office = await Window().open(server, "game"), await Window().open(server, "office")
    await game.choose("Classroom", "Play")
    await office.choose("Classroom", "Records: export, import, backup")
    usual, during = [], []

    async def export():
        await office.send(act="export", value="xlsx", fields={"whose": "everyone"})
        while office.scene["busy"]:
            await asyncio.sleep(0.25)
            await office.send(act="refresh")
        assert office.scene["download"].endswith(".xlsx")

    for _ in range(3):
        usual += [await game.timed_tap() for _ in range(100)]
        exporting = asyncio.create_task(export())
        while not exporting.done():
            during.append(await game.timed_tap())
        await exporting
    for what, measure in (
        ("median", statistics.median),
        ("95th percentile", lambda t: statistics.quantiles(t, n=20)[-1]),
    ):
        results.ratio(f"a tap during an xlsx export of 60,000: {what}", measure(during), measure(usual), 3)
    print(f"     the slowest of {len(during)}: {max(during):.0f} ms, against {max(usual):.0f} ms of {len(usual)}")


if __name__ == "__main__":
    results = Results()
    importing(results)
    with scratch_records() as folder:
        os.environ["NUMBERSENSE_HOME"] = str(folder / "records")
        year.fill(Store())
        with jupyter.app(folder) as server:
            asyncio.run(taps_during_an_export(results, server))
    results.finish()
