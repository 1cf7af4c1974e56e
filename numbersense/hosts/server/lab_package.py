"""Lays the lab extension out for installing. The build runs this file alone, so it imports nothing of ours."""

import hashlib
import json
from pathlib import Path

from fluent.syntax import FluentParser, ast


def english_words(lab_ftl: Path) -> dict[str, str]:
    entries = FluentParser(with_spans=False).parse(lab_ftl.read_text(encoding="utf-8")).body
    return {
        entry.id.name: "".join(map(_text, entry.value.elements))
        for entry in entries
        if isinstance(entry, ast.Message) and entry.value
    }


def _text(element: ast.TextElement | ast.Placeable) -> str:
    if isinstance(element, ast.TextElement):
        return element.value
    if isinstance(element.expression, ast.VariableReference):
        return f"{{{element.expression.id.name}}}"
    raise ValueError("A message in the English lab.ftl can hold only text and values.")


def pack(source: Path, lab_ftl: Path, destination: Path) -> None:
    """Browsers cache an extension's files for good, so their folder is named after what is in it."""
    files = {
        path.relative_to(source / "static").as_posix(): path.read_bytes()
        for path in (source / "static").rglob("*")
        if path.is_file() and not path.name.startswith(".")
    }
    files["english.json"] = json.dumps(english_words(lab_ftl)).encode()
    folder = f"static/{_fingerprint(files)}"
    for name, content in files.items():
        path = destination / folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)

    package = json.loads((source / "package.json").read_text(encoding="utf-8"))
    build = package["jupyterlab"]["_build"]
    build["load"] = build["load"].replace("static", folder, 1)
    (destination / "package.json").write_text(json.dumps(package, indent=2), encoding="utf-8")


def _fingerprint(files: dict[str, bytes]) -> str:
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    return hashlib.sha256(json.dumps(digests, sort_keys=True).encode()).hexdigest()[:16]
