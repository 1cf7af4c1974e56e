"""The lessons as they were shipped, for the fresh copy that a lesson's bar offers."""

import json

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import APIHandler
from tornado import web

from numbersense.core import lesson_files
from numbersense.hosts.wording import in_adults_language


class Originals(APIHandler):
    auth_resource = "contents"

    @web.authenticated
    @authorized
    def get(self) -> None:
        with in_adults_language(self):
            notebooks = lesson_files.notebooks()
        self.finish(json.dumps({path.stem: json.loads(path.read_bytes()) for path in notebooks}))
