"""A browser window on a widget, without the browser."""

import json

from tests.helpers import Viewer
from tests.pieces.hands import Hands


class Window(Viewer):
    """Unlike a `Viewer`, it goes through the widget's own messages, and follows those that come unasked."""

    def __init__(self, widget, page="page"):
        self.widget, self.page = widget, page
        send = widget.send
        widget.send = lambda message: (send(message), self._receive(json.loads(message)))
        self.send(act="hello")

    def send(self, **message):
        self.widget._handle_custom_msg({**message, "page": self.page}, [])
        return self.scene

    def hands(self):
        """On the pieces of a component or a workspace, as they now lie."""
        followed = self.widget._screen.mat
        hands = Hands(followed.now)
        hands.moves = list(self._mat["moves"])
        return hands

    def let_go(self, hands):
        return self.send(act="pieces", value=self._mat["key"], fields={"moves": hands.moves})

    @property
    def _mat(self):
        return self.having("isFollowed")[0][1]

    def _receive(self, reply):
        if reply["page"] == self.page:
            self.scene = reply
        elif reply["changed"]:
            self.look()
