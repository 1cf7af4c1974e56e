"""The licences of all that a site hands out."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution

from numbersense.hosts.site.building import pyodide
from numbersense.language import msg

DISTRIBUTIONS = (
    *("numbersense", "attrs", "babel", "fluent.runtime", "fluent.syntax", "mistune", "platformdirs", "pytz"),
    *("typing-extensions", "fpdf2", "fonttools", "defusedxml", "chardet", "python-dateutil", "six"),
)
_A_LICENCE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING)")


def text(from_wheels: Mapping[str, bytes]) -> str:
    theirs = (_section(name, data.decode()) for name, data in from_wheels.items() if _A_LICENCE.search(name))
    return "\n\n".join([str(msg("site-command.licences", version=pyodide.VERSION)), *_installed(), *theirs])


def _section(title: str, body: str) -> str:
    return f"===== {title} =====\n\n{body.strip()}"


def _installed() -> Iterator[str]:
    for name in DISTRIBUTIONS:
        with suppress(PackageNotFoundError):
            found = distribution(name)
            files = [file for file in found.files or () if _A_LICENCE.search(file.as_posix())]
            for file in files:
                yield _section(file.as_posix(), file.read_binary().decode(errors="replace"))
            if not files:
                yield _section(name, "".join(found.metadata.get_all("License") or ()))
