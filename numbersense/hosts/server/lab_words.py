"""The lab extension's words. They go into JupyterLab's page, so they are still there when the server has stopped."""

from numbersense.hosts.server.lab_package import english_words
from numbersense.language import current, msg
from numbersense.language.catalogue import ENGLISH


def lab_words() -> dict[str, str]:
    """The words by id, plus `language` and `direction`. A value that only the browser knows is left as `{name}`."""
    words = {id: str(msg(f"lab.{id}", name="{name}")) for id in english_words(ENGLISH.paths["lab"])}
    return words | {"language": current().tag, "direction": current().direction}
