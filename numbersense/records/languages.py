"""Who has chosen which language. Each is a tag, or "" where nobody has chosen."""

from functools import partial

from numbersense.records import children, documents
from numbersense.records.children import Child
from numbersense.records.outbox import Outbox
from numbersense.records.store import Db, Store

_SECOND = "second-language"


def save_adults(store: Store, tag: str) -> None:
    with store.writing() as db:
        documents.save_setting(db, documents.LANGUAGE, tag)


def save_childs(store: Store, child: Child, tag: str) -> None:
    with store.writing() as db:
        children.set_language(db, child, tag)


def second(db: Db) -> str:
    """The second language that the projector shows beside the adult's."""
    return str(documents.settings(db).get(_SECOND, ""))


def save_second(outbox: Outbox, tag: str) -> None:
    outbox.save(partial(documents.save_setting, key=_SECOND, value=tag), key=_SECOND)
