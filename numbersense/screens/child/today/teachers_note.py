"""What a child is shown and told of the work that their teacher has set."""

from collections.abc import Sequence
from typing import NamedTuple

from numbersense.language import Text, msg
from numbersense.playing.position import Result
from numbersense.playing.seats import Seat
from numbersense.records import work_done
from numbersense.records.outbox import Outbox
from numbersense.screens.child.asking import emblem
from numbersense.tutor.skills import SKILLS
from numbersense.ui.tree import Node, el, icon


class Note(NamedTuple):
    tree: Node
    say: Text


def waiting(seat: Seat, outbox: Outbox) -> Note | None:
    effort = outbox.read(lambda db: work_done.first_unfinished(db, seat.id))
    if not effort:
        return None
    skill = SKILLS[effort.next_skill]
    sender = el("p.from", icon("classroom"), msg("pupils.from-teacher"))
    tree = el(".teachers-note", sender, emblem(skill), el("p", skill.title))
    return Note(tree, msg("pupils.picked", skill=skill.title))


def was_finished(seat: Seat, outbox: Outbox, results: Sequence[Result]) -> bool:
    """Whether these answers finished a piece of set work."""
    ids, efforts = {r.answer_id for r in results}, outbox.read(lambda db: work_done.on_open_work(db, seat.id)) or []
    return any(not effort.left and effort.answers[-1].id in ids for effort in efforts)
