"""Real processes that play until they are killed."""

import multiprocessing
import os
import sqlite3
import time
from contextlib import closing
from random import Random

import numbersense as ns


def keep_playing(home, name, seed, feedback):
    """Reports each first answer once its feedback would be on screen."""
    os.environ["NUMBERSENSE_HOME"] = home
    rng = Random(seed)
    while True:
        table = ns.play(name, game="tournament", hearts=10)
        table.do(table.moves[-1])
        feedback.send(0)
        while table.phase != "over":
            first_try = table.question and not table._table.session.position.misses
            table.do(rng.choice(table.moves))
            feedback.send(int(bool(first_try)))


def killed_while_playing(home, names, rng, moves=(1, 12)):
    """How many answers of each child had their feedback before their process was killed."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "numbersense.api"])
    players = []
    for name in names:
        receiver, sender = context.Pipe(duplex=False)
        process = context.Process(target=keep_playing, args=(str(home), name, rng.random(), sender))
        process.start()
        sender.close()
        players.append((process, receiver))
    counts = []
    for process, receiver in players:
        count = sum(receiver.recv() for _ in range(rng.randint(*moves)))
        time.sleep(rng.random() / 100)
        process.kill()
        process.join()
        try:
            while True:
                count += receiver.recv()
        except EOFError:
            counts.append(count)
    return counts


def saved_ids(home, name):
    with closing(sqlite3.connect(home / "records.sqlite")) as db:
        query = "SELECT answers.id FROM answers JOIN children ON children.id = child WHERE children.given = ?"
        return sorted(id for (id,) in db.execute(query, (name,)))
