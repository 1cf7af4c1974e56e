"""Children's tablets, without a network."""

from types import SimpleNamespace

from numbersense.playing.saving import load_question
from numbersense.records import children, classes, rounds
from numbersense.records.outbox import Outbox
from numbersense.records.store import Store
from numbersense.screens.child.tablet.joining import Tablet
from numbersense.screens.child.tablet.sign_in import WrongSecrets
from tests.helpers import Viewer, wrong


def class_id(room="Room 4"):
    with Store().reading() as db:
        return classes.find(db, room).id


def id_of(name):
    with Store().reading() as db:
        return children.find(db, name).id


def set_secret(name, pictures):
    with Store().writing() as db:
        db.execute("UPDATE children SET secret = ? WHERE id = ?", (" ".join(pictures), children.find(db, name).id))


class Pupil(Viewer):
    def __init__(self, name=None, room="Room 4", wrong_secrets=None):
        tablet = Tablet(Outbox.of(Store()), class_id(room) if room else None, wrong_secrets or WrongSecrets())
        super().__init__(SimpleNamespace(_navigator=tablet))
        self.room = room
        if name:
            self.tap("pupil", id_of(name))

    @property
    def child(self):
        return self.navigator.screen.child

    @property
    def question(self):
        """Their own, in the class's game."""
        return dealt_to(self.child.id, self.room)

    def answer(self, is_right=True):
        self.look()
        return self.move(f"answer {self.question.answer if is_right else wrong(self.question)}")


def dealt_to(child_id, room="Room 4"):
    with Store().reading() as db:
        return load_question(rounds.dealt_to(db, rounds.projected(db, class_id(room)).round, child_id))
