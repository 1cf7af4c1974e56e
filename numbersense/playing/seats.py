"""Who sits at the table."""

from dataclasses import dataclass
from typing import Literal, Self

from numbersense.records import children
from numbersense.records.children import Child
from numbersense.records.outbox import Outbox


@dataclass(frozen=True)
class Seat:
    kind: Literal["child", "grown-up", "robot", "team"]
    name: str
    id: str = ""  # only a child has a record

    @classmethod
    def for_child(cls, name: str, outbox: Outbox) -> Self:
        """The child of that name, or a new one, who is only saved once they play."""
        child = outbox.read(lambda db: children.named(db, name)) or Child(given=name)
        return cls("child", child.name, child.id)

    def enrol(self, outbox: Outbox) -> None:
        if self.id:
            outbox.put(lambda db: children.enrol(db, Child(self.id, self.name)))
