"""Answers the JupyterLab extension's requests about lessons' notebooks."""

import json
import posixpath
from contextlib import suppress
from pathlib import Path

from jupyter_core.utils import ensure_async
from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import APIHandler
from tornado import web

from numbersense.core import lesson_copies, lesson_files
from numbersense.hosts.wording import in_adults_language


class Lessons(APIHandler):
    auth_resource = "contents"

    @web.authenticated
    @authorized
    async def get(self) -> None:
        """Sends the shipped original of the notebook at `path`, or null."""
        original = None
        if path := self.get_query_argument("path", "", strip=False):
            own = await ensure_async(self.contents_manager.get(path, type="notebook"))
            with in_adults_language(self):
                original = lesson_copies.original_of(own["name"], own["content"])
        self.finish(original.read_bytes() if original else "null")

    @web.authenticated
    @authorized
    async def post(self) -> None:
        """Sends the path of the `lesson`'s notebook in the `folder`, or null. With `may_add`, adds a missing one."""
        asked = self.get_json_body() or {}
        number, folder = asked.get("lesson"), str(asked.get("folder", "")).strip("/")
        if type(number) is not int or not 1 <= number <= len(lesson_files.lessons()):
            raise web.HTTPError(400)
        # Jupyter refuses a folder that is outside its root.
        await ensure_async(self.contents_manager.get(folder, content=False, type="directory"))
        on_disk = Path(self.contents_manager.root_dir, folder)
        found = lesson_copies.playing(on_disk, number)
        if not found and asked.get("may_add"):
            with in_adults_language(self), suppress(OSError):
                found = lesson_copies.add(on_disk, number)
        self.finish(json.dumps(found and posixpath.join(folder, found.name)))
