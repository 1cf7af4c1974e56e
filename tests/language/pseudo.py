"""A language made from the English: accented, 40% longer, and right to left. Give a folder to write it there."""

import json
import math
import re
import string
import sys
from pathlib import Path

from fluent.syntax import ast, parse, serialize
from fluent.syntax.visitor import Visitor

from numbersense.core import lesson_files
from numbersense.language.catalogue import ENGLISH

TAG = "ar-XB"
LONGER = 0.4
ACCENTS = str.maketrans(string.ascii_letters, "áƀçðéƒĝĥíĵķļɱñöþɋŕšţûʋŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞɊŔŠŢÛṼŴẊÝŽ")


def translated(text):
    """Every word grows, so that no short label gets off lightly."""
    words = list(re.finditer("[A-Za-z]+", text))
    letters, owed = sum(len(word[0]) for word in words), math.ceil(len(text) * LONGER)
    seen = 0

    def stretched(word):
        nonlocal seen
        before, seen = seen, seen + len(word[0])
        extra = owed * seen // letters - owed * before // letters
        return word[0] + (word[0].lower() * extra)[:extra]

    return re.sub("[A-Za-z]+", stretched, text).translate(ACCENTS)


class Translator(Visitor):
    def visit_Message(self, node):
        if not node.id.name.endswith("-keys"):  # those name keys on the keyboard
            self.generic_visit(node)

    def visit_TextElement(self, node):
        node.value = translated(node.value)

    def visit_Placeable(self, node):
        if isinstance(node.expression, ast.StringLiteral) and "\\" not in node.expression.value:
            node.expression.value = translated(node.expression.value)
        self.generic_visit(node)


def write(parent):
    folder = parent / TAG
    (folder / "lessons").mkdir(parents=True)
    for path in ENGLISH.paths.values():
        resource = parse(path.read_text("utf-8"))
        Translator().visit(resource)
        (folder / path.name).write_text(serialize(resource), "utf-8")
    for path in lesson_files.notebooks():
        notebook = json.loads(path.read_bytes())
        for cell in notebook["cells"]:
            if cell["cell_type"] == "markdown":
                cell["source"] = translated("".join(cell["source"]))
        (folder / "lessons" / path.name).write_text(json.dumps(notebook), "utf-8")
    return folder


if __name__ == "__main__":
    print(write(Path(sys.argv[1]).absolute()))
