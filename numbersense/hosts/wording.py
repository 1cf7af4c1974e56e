"""Picks the language for pages that a server sends before there is any screen."""

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

from tornado.web import RequestHandler

from numbersense.language import first_known, preferring, shipped

if TYPE_CHECKING:
    from numbersense.records.store import Store


def in_adults_language(handler: RequestHandler, store: "Store | None" = None) -> AbstractContextManager[None]:
    """Uses the adult's language setting, or else their browser's language."""
    from numbersense.records.documents import adults_language  # imported late, as every Jupyter server loads this
    from numbersense.records.store import Store

    accepted = (
        each.partition(";")[0].strip() for each in handler.request.headers.get("Accept-Language", "").split(",")
    )
    return preferring(first_known([adults_language(store or Store()) or "", *accepted]) or shipped()["en"])
