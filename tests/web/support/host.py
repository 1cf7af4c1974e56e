"""Python's side of the JavaScript tests. Each line in calls one of Host's methods, and each line out is a result."""

import gc
import io
import json
import os
import secrets
import shutil
import sys
import tempfile
import traceback
import uuid
from contextlib import redirect_stdout
from pathlib import Path
from random import Random

from ipywidgets import Widget

import numbersense as ns
from numbersense.hosts.tablets.limits import MOST_MESSAGE_BYTES
from numbersense.hosts.tablets.sealing import Handshake
from numbersense.pieces.tray_mat import TrayMat
from numbersense.records import documents
from numbersense.records.store import FILE_NAME, Store
from numbersense.screens.child.mats import Mode, mat_art, with_pieces
from numbersense.tutor.choosing import ways
from numbersense.tutor.skills import SKILLS
from numbersense.ui.screen import Frame, Screen
from tests.helpers import Viewer
from tests.hosts.tablets.pupils import id_of
from tests.pieces.hands import beats, mats_of
from tests.steps import marking_page
from tests.tutor.solving import TASKS, solved
from tests.web.support import cards, situations


class Showing(Screen):
    def __init__(self, hint):
        self._hint = hint

    def frame(self):
        return Frame(with_pieces(mat_art(self._hint, Mode.GUIDED)))


def lying(mat):
    return [tray.pieces for tray in mat.model.trays] if isinstance(mat, TrayMat) else mat.model.stops


class Host:
    def __init__(self, folder):
        self._folder, self._empty = folder, Path(folder, "empty")
        # Records that do not exist yet are made afresh in memory for every read, which is slow.
        with Store(self._empty / FILE_NAME).writing():
            pass

    def begin(self, situation, *arguments):
        """With empty records, and the same ids and dice on every run."""
        home = shutil.copytree(self._empty, tempfile.mkdtemp(dir=self._folder), dirs_exist_ok=True)
        os.environ["NUMBERSENSE_HOME"] = home
        Widget.close_all()  # their ids are about to be used again
        rng = Random(0)
        secrets.token_hex = lambda size=32: rng.randbytes(size).hex()
        uuid.uuid4 = lambda: uuid.UUID(int=rng.getrandbits(128), version=4)
        self._shown = getattr(situations, situation)(*arguments)
        self._viewer = self._shown if isinstance(self._shown, Viewer) else Viewer(self._shown)

    def receive(self, request):
        return self._viewer.navigator.receive(json.loads(request))

    def question(self):
        """The one that is open at the table."""
        question = self._shown.question
        return {"answer": question.answer, "child": question.child}

    def answers(self):
        return ns.answers()

    def character(self):
        """Mia's, as it is saved."""
        with Store().reading() as db:
            return json.loads(documents.character(db, id_of("Mia")))

    def tasks(self):
        return list(TASKS)

    def solution(self):
        """Moves that do the open question's task."""
        return solved(self._shown.question).moves

    def after(self, moves):
        """How Python's own rules leave the open question's pieces. An impossible move is an error."""
        return lying(self._shown.question.task.mat.after(moves))

    def hints(self):
        """A sample of each skill's hints, with what is counted aloud and how its pieces end."""
        from tests.tutor.test_hints import hints  # it brings pytest, which no other test here waits for

        found = [hint for skill in SKILLS for _, hint in Random(0).sample(hints(skill), 12)]
        return [
            {
                "guided": Viewer(Showing(hint)).having("steps")[0][1],
                "counts": [count for _, count in beats(hint)],
                "end": lying(mats_of(hint)[-1]),
            }
            for hint in found
        ]

    def cards_on_a_wall(self, shade):
        return cards.on_a_wall(shade)

    def treasures(self):
        return [skill.treasure for skill in SKILLS.values()]

    def untick_in_another_window(self):
        """Gives the scene that is then pushed to the first."""
        other = marking_page()
        other.tap(other.having("data-change")[0][1]["data-change"])
        return self._viewer.navigator.unasked()

    def most_bytes_from_a_tablet(self):
        return MOST_MESSAGE_BYTES

    def open_sealed(self, code):
        """Gives the listener's public key. Bytes go both ways as hex."""
        self._handshake = Handshake(code)
        return self._handshake.public_key.hex()

    def accept(self, first):
        """Gives the tablet's greeting, if it has the code."""
        self._channel, greeting = self._handshake.accept(bytes.fromhex(first)) or (None, None)
        return greeting and greeting.decode()

    def seal(self, text):
        return self._channel.seal(text).hex()

    def unseal(self, sealed):
        return self._channel.unseal(bytes.fromhex(sealed)).decode()


def serve(host):
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        try:
            with redirect_stdout(io.StringIO()):
                reply = {"result": getattr(host, method)(*arguments)}
        except Exception:
            reply = {"error": traceback.format_exc()}
        print(json.dumps(reply, default=str), flush=True)


if __name__ == "__main__":
    ways.BY_HAND = ways.BY_HAND_IN_A_GAME = 0  # so only a situation that names a task gets one
    gc.freeze()
    with tempfile.TemporaryDirectory() as folder:
        serve(Host(folder))
