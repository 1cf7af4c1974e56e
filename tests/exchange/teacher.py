"""Reading a class list: directly, and as a teacher at the screen that adds one."""

import base64

import numbersense as ns
from numbersense.exchange.class_lists.choices import Choices
from numbersense.exchange.class_lists.reading import interpret
from numbersense.exchange.class_lists.source import Source
from tests.helpers import Viewer, nodes


def read(data, class_name="", choices=None):
    """Raises the first question that is left open."""
    roster = interpret(Source(data), class_name, choices or Choices())
    if error := roster.question or roster.problem:
        raise error
    return roster


class Teacher(Viewer):
    """Sends every field with each tap, as the browser does."""

    def __init__(self, content=None, room="R"):
        super().__init__(ns.classroom())
        self.tap("add-class")
        self.room = room
        if content is not None:
            data = content if isinstance(content, bytes) else content.encode()
            self.send(**{"from": 0, "piece": base64.b64encode(data).decode()})
            self.send(act="file", fields={"class": room, "size": len(data)})

    def use(self, tool, value=None, **changes):
        fields = {"class": self.room}
        for tag, attributes, *inside in self.having("name"):
            if tag == "select":
                fields[attributes["name"]] = next((o[1]["value"] for o in inside if "selected" in o[1]), "")
            elif attributes.get("type") == "checkbox":
                fields[attributes["name"]] = "checked" in attributes
        assert set(changes) <= {*fields, "names"}
        return self.tap(tool, value, **fields | changes)

    @property
    def listed(self):
        lists = [node for node in self.having("class") if node[1]["class"] == "names"]
        names = [node for shown in lists for node in nodes(shown) if node[0] == "bdi"]
        return "; ".join(f"{name[2][2]}/{name[3].strip()}" for name in names)
