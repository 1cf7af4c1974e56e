"""Real processes that play or restore beside a test, and are killed."""

import multiprocessing
import os
import signal
import sqlite3
import sys
import time
from contextlib import closing, contextmanager
from itertools import count
from random import Random

import numbersense as ns
from numbersense.records import backup
from numbersense.records.store import Store
from tests.helpers import to_question, wrong

FILE_CALLS = {"backup", "close", "link", "rename", "replace"}


def start(target, *arguments):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "numbersense.api"])
    process = context.Process(target=target, args=arguments)
    process.start()
    return process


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


def killed_while_playing(home, names, rng):
    """How many answers of each child had their feedback before their process was killed."""
    players = []
    for name in names:
        receiver, sender = multiprocessing.Pipe(duplex=False)
        process = start(keep_playing, str(home), name, rng.random(), sender)
        sender.close()
        players.append((process, receiver))
    counts = []
    for process, receiver in players:
        count = sum(receiver.recv() for _ in range(rng.randint(30, 60)))
        time.sleep(rng.random() / 100)
        process.kill()
        process.join()
        try:
            while True:
                count += receiver.recv()
        except EOFError:
            counts.append(count)
    return counts


def play_until(home, name, write, feedback):
    """Plays two questions, and misses the first. Dies just after that write or commit, if it makes so many."""
    os.environ["NUMBERSENSE_HOME"] = home
    table, writes, changes = ns.play(name, game="tournament", seed=1), count(), {}
    table.do("start")

    def die_at_that_write(frame, event, function):
        if event == "c_return" and function.__name__ in ("execute", "executemany", "commit"):
            db = getattr(function.__self__, "connection", function.__self__)
            has_written = function.__name__ == "commit" or db.total_changes != changes.get(db, 0)
            changes[db] = db.total_changes
            if has_written and next(writes) == write:
                os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(die_at_that_write)
    for is_missed in (True, False):
        question = to_question(table)
        table.do(f"answer {wrong(question) if is_missed else question.answer}")
        feedback.value += 1
        if is_missed:
            table.do(f"answer {question.answer}")
    sys.setprofile(None)


def game_is_killed(home, name, write):
    """Whether the game died at that write, and how many answers had had their feedback."""
    feedback = multiprocessing.RawValue("i")
    process = start(play_until, str(home), name, write, feedback)
    process.join()
    assert process.exitcode in (0, -signal.SIGKILL)
    return bool(process.exitcode), feedback.value


def answer_until_told(home, name, line):
    """Sends each question once its right answer has been praised."""
    os.environ["NUMBERSENSE_HOME"] = home
    table = None
    while not line.poll():
        try:
            if not table or table.phase == "over":
                table = ns.practice(name, "add")
            if question := table.question:
                table.do(f"answer {question.answer}")
                line.send(question)
            else:
                table.do("start")
        except ValueError:  # a restore has moved the game
            table = None
    line.send(None)


@contextmanager
def answering_elsewhere(home, name):
    """Gives a list, which afterwards holds the questions that the child answered meanwhile."""
    ours, theirs = multiprocessing.Pipe()
    process = start(answer_until_told, str(home), name, theirs)
    theirs.close()
    answered = [ours.recv()]
    try:
        yield answered
    finally:
        ours.send("stop")
        answered += iter(ours.recv, None)
        process.join()


def restore_until(home, file, step):
    steps = count()

    def die_at_that_step(frame, event, function):
        if event == "c_return" and function.__name__ in FILE_CALLS and next(steps) == step:
            os._exit(1)

    sys.setprofile(die_at_that_step)
    backup.restore(Store(home / "records.sqlite"), file)
    sys.setprofile(None)


def restore_is_killed(home, file, step):
    """It dies after that many calls on files, if it makes so many."""
    process = start(restore_until, home, file, step)
    process.join()
    return bool(process.exitcode)


def saved_ids(home, name):
    with closing(sqlite3.connect(home / "records.sqlite")) as db:
        query = "SELECT answers.id FROM answers JOIN children ON children.id = child WHERE children.given = ?"
        return sorted(id for (id,) in db.execute(query, (name,)))
