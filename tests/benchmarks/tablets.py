"""35 tablets each tap every two seconds for five minutes, against one tablet alone. An argument sets the seconds.

Every child has a full page of drawing, and every message is sealed.
"""

import asyncio
import os
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

import numbersense as ns
from numbersense.records.store import Store
from tests.benchmarks import year
from tests.benchmarks.measure import Results
from tests.hosts.tablets.drawings import fill_the_page
from tests.hosts.tablets.pupils import id_of
from tests.hosts.tablets.wire import Wire
from tests.journeys import jupyter

TABLETS, EVERY_SECONDS, ROOM = 35, 2, "Room 4"
ANSWERS_A_YEAR = 2000
DOORS = ("today", "play", "practice")


def next_tap(wire, door, rng):
    """The tablet's next tap: a guess if a question is open, and otherwise whatever moves on."""
    moves = [node for node in wire.having("data-move") if "tried" not in node["class"]]
    if moves := [node for node in moves if "shown" in node["class"]] or moves:
        return {"act": "move", "value": rng.choice(moves)["data-move"], "fields": {"seconds": 2}}
    if wire.having("data-entry"):
        return {"act": "move", "value": f"answer {rng.randrange(10)}", "fields": {"seconds": 2}}
    tools = {node["data-tool"] for node in wire.having("data-tool")}
    return {"act": next(tool for tool in ("again", "goodbye", door) if tool in tools)}


async def join(address, child_id):
    wire = await Wire().open(address)
    await wire.send(act="pupil", value=child_id)
    return wire


async def rush(address, ids):
    """The whole class joins a server that has just started. Returns how many got in, and in how many seconds."""
    start = time.perf_counter()
    wires = await asyncio.gather(*(join(address, id) for id in ids))
    seconds = time.perf_counter() - start
    for wire in wires:
        wire.socket.close()
    return sum(not wire.having("data-child") for wire in wires), seconds


async def play(address, child_id, door, seconds, rng):
    """How long each tap's reply took in milliseconds, and how many first tries were made."""
    await asyncio.sleep(rng.random() * EVERY_SECONDS)
    wire = await join(address, child_id)
    start, times, first_tries = time.perf_counter(), [], 0
    for step in range(1, seconds // EVERY_SECONDS + 1):
        # Children do not keep in step with each other, so each tap comes somewhere within its two seconds.
        await asyncio.sleep(start + (step + rng.random()) * EVERY_SECONDS - time.perf_counter())
        tap = next_tap(wire, door, rng)
        first_tries += any(node["data-misses"] == 0 for node in wire.having("data-misses"))
        sent = time.perf_counter()
        reply = await wire.send(**tap, revision=wire.scene["revision"])
        times.append((time.perf_counter() - sent) * 1000)
        assert reply["problem"] == reply["warning"] == "", reply["problem"]
    wire.socket.close()
    return times, first_tries


async def measure(address, ids, seconds):
    def child(number, seconds):
        return play(address, ids[number], DOORS[number % len(DOORS)], seconds, Random(number))

    # This warms up, so no figure includes imports.
    await asyncio.gather(*(child(-1 - n, 20) for n in range(len(DOORS))))
    alone = [await child(TABLETS + n, seconds // len(DOORS)) for n in range(len(DOORS))]
    return alone, await asyncio.gather(*(child(number, seconds) for number in range(TABLETS)))


def slow_tap(runs):
    return statistics.quantiles([each for times, _ in runs for each in times], n=20)[-1]


def main():
    results, seconds = Results(), int(sys.argv[1]) if sys.argv[1:] else 300
    with tempfile.TemporaryDirectory() as folder:
        os.environ["NUMBERSENSE_HOME"] = f"{folder}/records"
        size = TABLETS + 2 * len(DOORS)
        year.fill(Store(), ANSWERS_A_YEAR * size, size)
        ids = [id_of(f"Child {n}") for n in range(size)]
        for number, id in enumerate(ids):
            fill_the_page(id, Random(number))
        with jupyter.sharing(Path(folder), ROOM) as server:
            joined, joining_seconds = asyncio.run(rush(server.pupils, ids[:TABLETS]))
            alone, together = asyncio.run(measure(server.pupils, ids, seconds))
        saved = Counter(row["child"] for row in ns.answers())
        saved.subtract(dict.fromkeys(saved, ANSWERS_A_YEAR))
    astray = sum(abs(saved[f"Child {n}"] - tries) for n, (_, tries) in enumerate(together))
    made = f"of {sum(tries for _, tries in together)} first tries in {sum(len(times) for times, _ in together)} taps"
    results.check("children who could not join", TABLETS - joined, high=0, detail=f"in {joining_seconds:.1f} s")
    results.check("answers lost or doubled", astray, high=0, detail=made)
    results.ratio(f"95th percentile of a tap, {TABLETS} tablets against one", slow_tap(together), slow_tap(alone), 3)
    results.finish()


if __name__ == "__main__":
    main()
