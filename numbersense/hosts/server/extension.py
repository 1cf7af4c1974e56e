"""The app, as a Jupyter server extension: the same screens as the widgets, over a websocket, with no kernel."""

from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated, authorized
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado import web

from numbersense.core import lesson_copies
from numbersense.hosts import bundle
from numbersense.hosts.server.lab_words import lab_words
from numbersense.hosts.server.lessons import Lessons
from numbersense.hosts.server.socket import Socket
from numbersense.hosts.wording import in_adults_language
from numbersense.language import current, msg

LESSONS_FOLDER = "numbersense_lessons_folder"  # a setting of the servers that `numbersense lab` starts


class Page(JupyterHandler):
    auth_resource = "contents"

    @web.authenticated
    @authorized
    def get(self) -> None:
        with in_adults_language(self):
            page = bundle.app_page(
                title=str(msg("home.title")),
                language=current().tag,
                direction=current().direction,
                offline=str(msg("trouble.offline-app")),
                too_old=str(msg("browser.too-old")),
            )
        self.finish(page)


class Asset(JupyterHandler):
    @allow_unauthenticated  # the script and styles hold no user's data
    def get(self, kind: str) -> None:
        self.set_header("Content-Type", f"text/{'javascript' if kind == 'js' else 'css'}; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        self.finish(bundle.script("app.js") if kind == "js" else bundle.styles())


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    root = url_path_join(server.base_url, "numbersense")
    routes = [
        (root, web.RedirectHandler, {"url": f"{root}/", "permanent": False}),
        (f"{root}/", Page),
        (rf"{root}/app\.(js|css)", Asset),
        (f"{root}/socket", Socket),
        (f"{root}/lessons", Lessons),
    ]
    server.web_app.add_handlers(".*$", routes)
    _add_lab_words(server.web_app.settings)


def _add_lab_words(settings: dict[str, Any]) -> None:
    """As each page opens, refresh its words and lessons. If JupyterHub replaces the hook, the first words stay."""
    earlier = settings.get("page_config_hook") or (lambda _handler, config: config)

    def with_words(handler: web.RequestHandler, config: dict[str, Any]) -> dict[str, Any]:
        with in_adults_language(handler):
            if folder := settings.get(LESSONS_FOLDER):
                lesson_copies.follow_the_language(folder)
            return {**earlier(handler, config), "numbersenseWords": lab_words()}

    settings.setdefault("page_config_data", {})["numbersenseWords"] = lab_words()
    settings["page_config_hook"] = with_words
