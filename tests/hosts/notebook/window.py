"""A browser window on a widget, without the browser."""

import json

from tests.helpers import Viewer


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

    def _receive(self, reply):
        if reply["page"] == self.page:
            self.scene = reply
        elif reply["changed"]:
            self.look()
